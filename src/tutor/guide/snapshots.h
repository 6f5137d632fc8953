#include "game/search/sample.h"
