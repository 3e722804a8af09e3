#pragma once

#include <gio/gio.h>

/* Blocks. A name for each of @files, with as little of its path as tells them apart: students all
 * call their file "output.txt", so these become "ann/output.txt" and "bo/output.txt". Where the
 * paths are unknown, the second is "output.txt (2)". */
GStrv hanoi_short_names_new(GPtrArray *files);
