// Renders a view as part of an HTML page, with boards and trees as SVG. The page's own style sheet
// decides how the classes look.
#ifndef VIEW_HTML_H
#define VIEW_HTML_H

#include "base/text.h"
#include "view/view.h"

void html_add_view(Text *html, const View *view);

#endif
