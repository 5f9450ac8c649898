--- text is measured from the font file
-- At a size of 16, the font's A is a square of 8 that advances 12, in a line of 16 whose baseline is at 12.
local D = DirectWrite
local fonts = D.CreateFontCollection({ "square.otf", "C:/Windows/Fonts/msyh.ttc" })
same(fonts:GetDebugInformation():match("square.otf: Square"), "square.otf: Square")
local format = D.CreateTextFormat("square", fonts, D.FontWeight.Regular, D.FontStyle.Normal, D.FontStretch.Normal, 16, "")
local m, over = D.CreateTextMetrics(), D.CreateOverhangMetrics()
local function measured(layout)
    same(layout:GetMetrics(m), m)
    return m.left, m.top, m.width, m.height, m.lineCount
end
local layout = D.CreateTextLayout("AAAAA", format, 40, 100)
gives("0 0 36 32 2", measured(layout))
gives("40 100 60", m.layoutWidth, layout:GetMaxHeight(), layout:DetermineMinWidth())
layout:GetOverhangMetrics(over)
gives("0 -4 -8 -72", over.left, over.top, over.right, over.bottom)
layout:SetTextAlignment(D.TextAlignment.Center)
layout:SetParagraphAlignment(D.ParagraphAlignment.Far)
gives("2 68 36 32 2", measured(layout))
layout:SetWordWrapping(D.WordWrapping.NoWrap)
gives("-10 84 60 16 1", measured(layout))
layout:SetFontSize(32, 4, -1)
gives("-16 68 72 32 1", measured(layout))
layout:SetLineSpacing(D.LineSpacingMethod.Uniform, 20, 15)
gives("-16 80 72 20 1", measured(layout))
layout = D.CreateTextLayout("A\tA\r\n", format, 200, 100)
gives("0 0 76 32 2", measured(layout))
layout:SetIncrementalTabStop(10)
layout:SetReadingDirection(D.ReadingDirection.RightToLeft)
layout:SetFlowDirection(D.FlowDirection.BottomToTop)
gives("168 68 32 32 2", measured(layout))

--- a part of the text takes another font, and the fallback font has fixed metrics
local D = DirectWrite
local layout = D.CreateTextLayout("A一 ", D.CreateTextFormat("Arial", nil, 400, 0, 5, 2048, ""), 1e4, 1e4)
gives("2703 3293 3751", layout:GetMetrics().height, math.floor(layout:GetMetrics().width), math.floor(layout:GetMetrics().widthIncludingTrailingWhitespace))
layout:SetFontCollection(D.CreateFontCollection({ "square.otf" }), 0, 2)
layout:SetFontFamilyName("Square", 0, 2)
layout:SetFontWeight(D.FontWeight.Bold, 0, 1)
layout:SetFontStyle(D.FontStyle.Italic, 0, 1)
layout:SetFontStretch(D.FontStretch.Condensed, 0, 1)
same(layout:GetMetrics().width, 1536 + 2048)

--- justified lines fill the box, and vertical ones run down from the right
local D = DirectWrite
local layout = D.CreateTextLayout("一二三四五", D.CreateTextFormat("", nil, 400, 0, 5, 10, ""), 35, 25)
same(layout:GetMetrics().width, 30)
layout:SetTextAlignment(D.TextAlignment.Justified)
same(layout:GetMetrics().width, 35)
layout:SetTextAlignment(D.TextAlignment.Leading)
layout:SetLineSpacing(D.LineSpacingMethod.Uniform, 10, 8)
layout:SetReadingDirection(2)
fails("right angles", layout.GetMetrics, layout)
layout:SetFlowDirection(D.FlowDirection.RightToLeft)
local m = layout:GetMetrics()
gives("5 0 30 20 3", m.left, m.top, m.width, m.height, m.lineCount)

--- an underline and a strikethrough are ink too
local D = DirectWrite
local layout = D.CreateTextLayout("A", D.CreateTextFormat("Square", D.CreateFontCollection({ "square.otf" }), 400, 0, 5, 16, ""), 12, 12)
gives("-4 0", layout:GetOverhangMetrics().right, layout:GetOverhangMetrics().bottom)
layout:SetStrikethrough(true, 0, 1)
gives("0 0", layout:GetOverhangMetrics().right, layout:GetOverhangMetrics().bottom)
layout:SetUnderline(true, 0, 1)
same(layout:GetOverhangMetrics().bottom > 0, true)

--- a layout becomes a texture or a file, and bad values are refused
local D = DirectWrite
local layout = D.CreateTextLayout("text", D.CreateTextFormat("Arial", nil, 400, 0, 5, 16, ""), 100.5, 20)
D.CreateTextureFromTextLayout(layout, "global", "text", 1.5)
gives("104 23", GetTextureSize("text"))
D.SaveTextLayoutToFile(layout, "text.png")
LoadTexture("saved", "text.png")
gives("101 20", GetTextureSize("saved"))
local renderer = D.CreateTextRenderer()
fails("'text' is not a rendertarget", renderer.Render, renderer, "text", layout, 0, 0)
fails("size is out of range", layout.SetFontSize, layout, 0, 0, 1)
fails("weight is out of range", D.CreateTextFormat, "Arial", nil, 1000, 0, 5, 16, "")
fails("can't load font from file 'atlas.png'", D.CreateFontCollection, { "atlas.png" })
layout:SetMaxHeight(1e6)
fails("a texture cannot be 101x1000000", D.CreateTextureFromTextLayout, layout, "global", "tall")
