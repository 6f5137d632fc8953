#include "course/step/own_theorem.h"
