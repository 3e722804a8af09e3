#pragma once

#include <glib.h>

/* What a file or folder in a class's download is, as far as its name tells. */

typedef enum {
  HANOI_FILE_MAYBE_LIST,  /* output.txt */
  HANOI_FILE_ONLINE_TEXT, /* onlinetext.html: typed or pasted into Moodle's or Canvas's page */
  HANOI_FILE_OTHER_WORK,  /* hanoi.py, README.md, report.pdf, screenshot.png, node_modules */
  HANOI_FILE_ARCHIVE,     /* homework.zip */
  HANOI_FILE_LITTER,      /* __MACOSX, Thumbs.db, desktop.ini */
} HanoiFileKind;

/* Looks only at the last part of @path, and ignores its case. */
HanoiFileKind hanoi_file_kind_from_name(const char *path);
