#include "course/classroom/sheet_style.h"

// The page has no size of its own, so it takes the printer's. `handout --output` knows an earlier
// handout by the first line.
static const char TEXT_STYLE[] =
    "@page { margin: 12mm 16mm; }\n"
    "body { font: 10.5pt/1.3 Georgia, 'DejaVu Serif', serif; color: #000; background: #fff;\n"
    "  max-width: 178mm; margin: 0 auto; overflow-wrap: anywhere; }\n"
    "@media screen { body { padding: 10mm; } }\n"
    "h1 { font-size: 19pt; margin: 0 0 2mm; }\n"
    "h2 { font-size: 14pt; margin: 6mm 0 0; break-after: avoid; }\n"
    "p, pre, figure, table { margin: 0 0 1.8mm; }\n"
    "p { white-space: pre-line; }\n"
    "pre, code { font-family: 'DejaVu Sans Mono', Menlo, Consolas, monospace; font-size: 9.5pt; }\n"
    "pre { white-space: pre-wrap; }\n"
    "section { position: relative; padding-left: 11mm; margin-top: 3.5mm; break-inside: avoid; }\n"
    // What is long may run on to the next page, or it would leave this one half empty.
    "section:has(.play tr + tr, .line:nth-child(9), .long, .boards, .moves, .key) {\n"
    "  break-inside: auto; }\n"
    ".words, .quiet { break-inside: avoid; break-after: avoid; }\n"
    ".number { float: left; width: 11mm; margin-left: -11mm; font-weight: bold; }\n"
    ".question, .title, .good { font-weight: bold; }\n"
    ".quiet, .aside, .sheet { color: #333; font-size: 10pt; }\n"
    ".who { display: flex; gap: 3mm; margin: 6mm 0 3mm; }\n"
    ".who span { flex: 1; border-bottom: 1px solid #888; }\n"
    ".who span:first-child { flex: 3; }\n"
    ".game { border: 1px solid #000; border-radius: 2mm; padding: 1.5mm 2.5mm 0; margin: 3mm 0;\n"
    "  break-inside: avoid; break-after: avoid; }\n"
    ".overleaf { break-before: page; }\n"
    ".stop { clear: both; margin: 3mm 0 0 -11mm; border-bottom: 2px dashed #555;\n"
    "  text-align: right; font-size: 8.5pt; color: #333; break-before: avoid; }\n"
    ".guard { font-size: 9pt; font-style: italic; break-after: avoid; }\n"
    ".flipped { transform: rotate(180deg); break-inside: avoid; display: flow-root;\n"
    "  border: 1px dotted #555; border-radius: 2mm; padding: 1mm 2mm 0; margin-bottom: 1.5mm; }\n";

static const char PARTS_STYLE[] =
    "svg { max-width: 100%; height: auto; vertical-align: middle; }\n"
    "figure { text-align: center; break-inside: avoid; }\n"
    "figure svg { max-height: 120mm; }\n"
    ".line { height: 8mm; border-bottom: 1px solid #999; display: flow-root; min-width: 30mm; }\n"
    ".beside { float: left; margin-right: 4mm; }\n"
    ".frame { font-size: 10pt; line-height: 5mm; orphans: 4; widows: 4; }\n"
    ".gap { display: inline-block; width: 45mm; height: 6mm; border-bottom: 1px solid #888; }\n"
    ".gap.whole { width: 80%; height: 7mm; }\n"
    "table { border-collapse: collapse; }\n"
    "tr, .moves, .strip, .grid { break-inside: avoid; }\n"
    "td, th { padding: 0.6mm 2mm; text-align: left; overflow-wrap: normal; }\n"
    ".ruled td, .ruled th { border: 1px solid #777; }\n"
    ".grid td, .grid th { padding: 0.6mm; text-align: center; min-width: 6.5mm; height: 6mm; }\n"
    ".moves, .strip { width: 100%; font-size: 10pt; }\n"
    ".moves td, .strip td { height: 6mm; }\n"
    ".moves th:nth-child(3) { width: 45%; }\n"
    ".strip th { width: 1%; white-space: nowrap; font-weight: normal; }\n"
    ".strip td { width: 5%; padding: 0.6mm 0; text-align: center; }\n"
    ".play { font-size: 10pt; }\n"
    ".play svg { max-height: 7mm; width: auto; }\n"
    "svg.places { display: inline-block; margin-right: 4mm; }\n"
    ".play svg.places { max-height: 45mm; }\n"
    // Pictures stand side by side, each with its move above it.
    ".play:has(.places) tr { display: inline-block; vertical-align: top; max-width: 100%; }\n"
    ".play:has(.places) :is(td, th) { display: block; min-height: 1.3em; padding: 0 1mm; }\n"
    ".play:has(.places) th:empty { display: none; }\n"
    ".boards { display: flex; flex-wrap: wrap; gap: 2mm; margin-bottom: 2mm; break-inside: avoid; "
    "}\n"
    ".boards svg.places { margin: 0; max-height: 75mm; width: auto; }\n"
    ".tile { box-sizing: border-box; min-width: 8.5mm; height: 8.5mm; padding: 0 1mm;\n"
    "  font: 13pt/8mm sans-serif; text-align: center; border: 1px solid #000; border-radius: "
    "1.5mm; }\n"
    ".tile:empty { border: 1px dashed #555; }\n";

static const char KEY_STYLE[] =
    ".key, .notes { margin: 2mm 0; padding: 1mm 3mm; font-size: 10pt; }\n"
    ".key { border-left: 3px solid #15803d; }\n"
    ".notes { border: 1px dotted #555; break-inside: avoid; }\n"
    "pre + pre { margin-top: -1.8mm; }\n";

static const char COMPACT_STYLE[] =
    "@page { margin: 10mm; }\n"
    "body { font: 10.5pt/1.22 Arial, Helvetica, 'Liberation Sans', sans-serif; max-width: 196mm; "
    "}\n"
    "main { columns: 2; column-gap: 7mm; column-rule: 1px solid #999; }\n"
    "h1 { font-size: 16pt; margin: 0; }\n"
    "p, pre, figure, table { margin-bottom: 1.2mm; }\n"
    "pre, code, .frame { font-size: 9.5pt; }\n"
    ".who { margin: 4mm 0 2mm; }\n"
    "section { padding-left: 6.5mm; margin: 0 0 2.5mm; }\n"
    "section:has(.wide) { column-span: all; margin-top: 2.5mm; }\n"
    ".number { width: 6.5mm; margin-left: -6.5mm; }\n"
    ".question { font-weight: normal; }\n"
    ".quiet, .aside, .play, .strip, .key, .notes { font-size: 10pt; }\n"
    ".game { margin: 0 0 2.5mm; }\n"
    ".stop { margin: 2mm 0 0 -6.5mm; border-bottom-width: 1px; }\n"
    ".line { height: 8.5mm; }\n"
    ".frame { line-height: 4.6mm; }\n"
    ".gap { width: 22mm; }\n"
    "td, th { padding: 0.4mm 1mm; }\n"
    ".grid { width: 100%; }\n"
    ".grid td, .grid th { min-width: 4mm; }\n"
    "figure svg { max-height: 70mm; }\n"
    ".beside svg:not(.places) { max-height: 7.5mm; width: auto; }\n"
    ".play svg { max-height: 6mm; }\n"
    ".play svg.places { max-height: 36mm; margin: 0; }\n"
    ".boards { gap: 1.2mm; }\n"
    ".boards svg.places { max-height: 55mm; }\n";

void sheet_add_style(Text *html, const HandoutOptions *options) {
    text_format(html, "<style>\n%s%s%s%s</style>\n", TEXT_STYLE, PARTS_STYLE,
                options->key ? KEY_STYLE : "", options->compact ? COMPACT_STYLE : "");
}
