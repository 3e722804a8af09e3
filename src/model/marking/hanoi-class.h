#pragma once

#include "hanoi-student.h"

/* Who the students are in a folder as a learning platform gives it. Each of these lines is one:
 *
 *     hanoi-ann/                                               a folder, as from GitHub Classroom
 *     Bo Lee_17_assignsubmission_file/  Bo Lee_17_assignsubmission_onlinetext/           Moodle
 *     leecy_341_208_hanoi.py  leecy_341_209_output.txt                                   Canvas
 *     di.py  di.txt                                                     files that share a name
 *
 * Both functions block, and return HanoiStudent in the order of their names. */

/* The rows' paths begin with @path. A folder that is empty or cannot be read gives one unreadable
 * row, so that it cannot pass for a class in which all is well. */
GPtrArray *hanoi_class_find_in_folder(GFile *folder, const char *path, GCancellable *cancellable);

/* For what was chosen or dropped: files, and folders that are each a class. A path begins with its
 * folder's name only where that tells the rows apart. A single empty folder has no students. */
GPtrArray *hanoi_class_find(GPtrArray *files, GCancellable *cancellable);
