// Renders views and offers as JSON, for a front end that draws them itself. docs/front-ends.md has
// the keys.
#ifndef VIEW_VIEW_JSON_H
#define VIEW_VIEW_JSON_H

#include "view/json.h"
#include "view/offer.h"

void json_blocks(Json *json, const View *view);   // each as an item of the array that is open
void json_play(Json *json, const PlayView *play); // as keys of the object that is open
void json_picture(Json *json, const char *key, const PlayView *play); // nothing, for NULL
void json_offer(Json *json, const char *key, const Offer *offer);

#endif
