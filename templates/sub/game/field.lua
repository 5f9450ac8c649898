--- Where the game is played. The origin is in the middle, and y points up.
return {
    left = -192,
    right = 192,
    bottom = -224,
    top = 224,
    -- As in config.json.
    canvas_width = 768,
    canvas_height = 896,
    group = { player = 1, shot = 2, boss = 3, bullet = 4 },
    layer = { boss = 1, shot = 2, player = 3, bullet = 4 },
}
