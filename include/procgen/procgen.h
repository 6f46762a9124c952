// All of libprocgen.
#ifndef PROCGEN_PROCGEN_H
#define PROCGEN_PROCGEN_H

#include "core.h"
#include "maths.h"
#include "random.h"
#include "reflect.h"
#include "terrain.h"
#include "view.h"

#endif
