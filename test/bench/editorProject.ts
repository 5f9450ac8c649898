import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { writeFiles } from "../support/files";

const CLASSES_PER_FILE = 400;

/** A game on the core scripts, with 12,000-line files in the style of LuaSTG Editor Sharp. Gives the first. */
export function writeEditorProject(root: string, fileCount: number): string {
  const files = {
    "config.json": `{ "timing": { "frame_rate": 60 } }`,
    "main.lua": `require("lstg.core.sketch")\n_editor_class, builtin = {}, {}`,
  };
  for (let file = 0; file < fileCount; file++) {
    files[`mod${file}/_editor_output.lua`] = Array.from({ length: CLASSES_PER_FILE }, (_, i) =>
      editorClass(file * CLASSES_PER_FILE + i),
    ).join("");
  }
  writeFiles(root, files);
  cpSync(join(ROOT, "runtime/scripts/core"), join(root, "lstg/core"), { recursive: true });
  return join(root, "mod0/_editor_output.lua");
}

/** 30 lines. */
function editorClass(id: number): string {
  const self = `_editor_class["Enemy${id}"]`;
  return `CopyImage("image:enemy${id}", "moth")
${self}=Class(enemy)
${self}.init=function(self,_x,_y,_)
    self.x,self.y=_x,_y
    self.img="image:enemy${id}"
    self.layer=LAYER_ENEMY+${id % 9}
    self.group=GROUP_ENEMY
    self.hide=false
    self.bound=false
    self.hp,self.maxhp=${id},${id}
    self._blend,self._a,self._r,self._g,self._b='',255,255,255,255
    lasttask=task.New(self,function()
        task.MoveTo(ran:Float(-100,100),120,60,MOVE_DECEL)
        do local angle,_d_angle=(0),(360/24) for _=1,24 do
            last=New(bullet,"rice","red",self.x,self.y,2+self.timer/600,angle)
            last.wave${id % 7}=sin(angle)*self.hscale
            task.Wait(2)
        angle=angle+_d_angle end end
        last=New(_editor_class["Enemy${Math.max(0, id - 1)}"],self.x,self.y,_)
    end)
end
${self}.frame=function(self)
    self.class.base.frame(self)
    if self.hp<self.maxhp/2 and self.timer%30==0 then self.rot=Angle(self,player) end
end
${self}.render=function(self)
    SetImageState("image:enemy${id}","mul+add",Color(self._a,255,255,255))
    Render("image:enemy${id}",self.x,self.y,self.rot,self.hscale-0.2,self.vscale-0.2)
    self.class.base.render(self)
end
`;
}
