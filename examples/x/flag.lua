-- A texture on a grid of vertices, which a script waves like a flag.

local COLUMNS, ROWS, SIZE = 32, 8, 200

LoadTexture("cloth", "tile.png"):setTriangles(lstg.Triangles:createGrid(COLUMNS, ROWS, cc.p(SIZE, SIZE)))

local flag = xclass()

function flag:init()
    -- A mesh has its lower left corner on the object.
    self.x, self.y = -SIZE / 2, -SIZE / 4
    self.img = "cloth"
end

function flag:frame()
    for column = 0, COLUMNS do
        local phase = 450 * column / COLUMNS - 4 * self.timer
        local lift, shade = 30 * column / COLUMNS * sin(phase), 200 + 55 * cos(phase)
        for row = 0, ROWS do
            local vertex = self.rc[column + row * (COLUMNS + 1)]
            vertex.vertices.y = SIZE * (1 - row / ROWS) + lift
            vertex.colors.r, vertex.colors.g, vertex.colors.b = shade, shade / 4, shade / 3
        end
    end
end

function main()
    flag()
end
