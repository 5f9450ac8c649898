-- The mod's own menu. Stage 2 reads what it sets, and so fails if the menus are passed over.

local CHARMS = { { name = "Clover", bonus = 7 }, { name = "Acorn", bonus = 11 } }

function stage_menu.prepare()
    local charm = menu.ChooseFrom("Select Charm", CHARMS, "name")
    lstg.var.charm = charm
    scoredata.charm_uses = scoredata.charm_uses or {}
    scoredata.charm_uses[charm.name] = (scoredata.charm_uses[charm.name] or 0) + 1
end
