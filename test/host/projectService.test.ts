import { expect, it } from "vitest";
import { DiskFiles } from "../../host/disk/diskFiles";
import { ProjectService } from "../../host/project/projectService";
import { encodePng } from "../support/browser/pixels";
import { temporaryFolder } from "../support/temporaryFolder";

const BLACK = [0, 0, 0, 255];
/** The skeleton of a JPEG of 7×5 with 20 KB of metadata. */
const JPEG = Buffer.concat([
  Buffer.from("ffd8ffe15002", "hex"),
  Buffer.alloc(0x5000),
  Buffer.from("ffc0000b080005000701011100ffda0002ffd9", "hex"),
]);

it("indexes sizes, and the sizes of pictures from their content", async () => {
  const folder = temporaryFolder({
    "a.lua": "--",
    "art/b.dat": encodePng([[BLACK, BLACK]]),
    "art/c.png": JPEG,
  });
  expect(await new ProjectService(new DiskFiles(folder)).index("")).toMatchObject([
    {
      directory: "",
      entries: [
        { name: "a.lua", info: { kind: "file", size: 2 }, image: undefined },
        { name: "art", info: { kind: "directory" } },
      ],
    },
    { directory: "art", entries: [{ image: { width: 2, height: 1 } }, { image: { width: 7, height: 5 } }] },
  ]);
});
