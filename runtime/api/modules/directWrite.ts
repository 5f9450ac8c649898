import { inertEnumerations, inertFunctions, NUMBER, standIn, TEXT } from "./inert";

export const DIRECT_WRITE_FUNCTIONS = inertFunctions(
  { en: "Part of the text layout that Windows provides.", zh: "Windows 提供的文本排版功能的一部分。" },
  [
    ["DirectWrite.", "CreateFontCollection", standIn("DirectWrite.FontCollection")],
    ["DirectWrite.", "CreateOverhangMetrics", standIn("DirectWrite.OverhangMetrics")],
    ["DirectWrite.", "CreateTextFormat", standIn("DirectWrite.TextFormat")],
    ["DirectWrite.", "CreateTextLayout", standIn("DirectWrite.TextLayout")],
    ["DirectWrite.", "CreateTextMetrics", standIn("DirectWrite.TextMetrics")],
    ["DirectWrite.", "CreateTextRenderer", standIn("DirectWrite.TextRenderer")],
    ["DirectWrite.", "CreateTextureFromTextLayout SaveTextLayoutToFile"],
    ["DirectWrite.FontCollection:", "GetDebugInformation", TEXT],
    ["DirectWrite.TextLayout:", "DetermineMinWidth GetMaxHeight GetMaxWidth", NUMBER],
    ["DirectWrite.TextLayout:", "GetMetrics", standIn("DirectWrite.TextMetrics")],
    ["DirectWrite.TextLayout:", "GetOverhangMetrics", standIn("DirectWrite.OverhangMetrics")],
    [
      "DirectWrite.TextLayout:",
      `SetFlowDirection SetFontCollection SetFontFamilyName SetFontSize SetFontStretch SetFontStyle
      SetFontWeight SetIncrementalTabStop SetLineSpacing SetLocaleName SetMaxHeight SetMaxWidth
      SetParagraphAlignment SetReadingDirection SetStrikethrough SetTextAlignment SetUnderline
      SetWordWrapping`,
    ],
    [
      "DirectWrite.TextRenderer:",
      `Render SetShadowColor SetShadowExtend SetShadowRadius SetTextColor SetTextOutlineColor
      SetTextOutlineWidth`,
    ],
  ],
);

export const DIRECT_WRITE_ENUMERATIONS = inertEnumerations(
  "DirectWrite.",
  `FlowDirection FontStretch FontStyle FontWeight LineSpacingMethod ParagraphAlignment ReadingDirection
  TextAlignment WordWrapping`,
);
