--- Bullet patterns as chains of columns: each parameter column is a loop, and an output column spawns one thing.
--- Needs the `task` library of a sketch or of THlib.
local columns = {}

local column = require("lstg.columns.column")
local outputs = require("lstg.columns.outputs")

columns.parameter = column.parameter
columns.output = column.output

columns.bullet = outputs.bullet
columns.enemy = outputs.enemy
columns.subpattern = outputs.subpattern
columns.factory = outputs.factory
columns.speed_curve = require("lstg.columns.speed_curve")

columns.script = require("lstg.columns.script")
columns.cell = require("lstg.columns.cell")
columns.matrix = require("lstg.columns.matrix")

local pattern_file = require("lstg.columns.pattern_file")
columns.load = pattern_file.load
columns.decode = pattern_file.decode

return columns
