-- The editor sets `_debug_stage_name` and includes this, to debug a stage.

stage_init = stage.New("init", true, true)
stage_init.render = menu.Render

function stage_init:init()
    task.New(self, function()
        menu.ChoosePlayer()
        stage.group.PracticeStart(_debug_stage_name)
    end)
end
