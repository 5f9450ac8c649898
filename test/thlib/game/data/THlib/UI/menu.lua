menu = {}

local shown

--- Waits, in a task, for the player to choose with Up, Down and Z. Gives the index.
function menu.Choose(heading, labels)
    Print("menu", heading)
    shown = { heading = heading, labels = labels, position = 1 }
    repeat
        task.Wait()
        local step = KeyIsPressed("down") and 1 or KeyIsPressed("up") and -1 or 0
        shown.position = (shown.position + step - 1) % #labels + 1
    until KeyIsPressed("shoot")
    return shown.position
end

--- The same for a list of tables, each with its label at `key`. Gives the table and its index.
function menu.ChooseFrom(heading, entries, key)
    local labels = {}
    for index, entry in ipairs(entries) do
        labels[index] = entry[key]
    end
    local index = menu.Choose(heading, labels)
    return entries[index], index
end

function menu.ChoosePlayer()
    local entry = menu.ChooseFrom("Select Player", player_list, 1)
    lstg.var.player_name, lstg.var.rep_player = entry[2], entry[3]
end

function menu.Render()
    screen.Write(shown.heading, 0, 120)
    for index, label in ipairs(shown.labels) do
        screen.Write(index == shown.position and "> " .. label .. " <" or label, 0, 90 - 30 * index)
    end
end
