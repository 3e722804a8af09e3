#include "hanoi-file-kind.h"

/* The names decide, and not the contents: a README or a source file often quotes a right list,
 * which must not pass for the student's output. The desktop's table of file types will not do,
 * since it differs between systems and takes "output.3" for a man page. The first row that fits
 * counts. */
static const struct {
  HanoiFileKind kind;
  const char *names; /* separated by spaces; a star stands for anything */
} kinds[] = {
    {HANOI_FILE_LITTER, "__macosx thumbs.db desktop.ini"},
    {HANOI_FILE_ARCHIVE, "*.zip *.7z *.rar *.tar *.tgz *.gz *.bz2 *.xz *.zst"},
    {HANOI_FILE_ONLINE_TEXT, "onlinetext.html text.html"},

    /* Source code, and what is made of it */
    {HANOI_FILE_OTHER_WORK,
     "*.adb *.asm *.bas *.bat *.c *.cc *.clj *.cpp *.cs *.cxx *.dart *.erl *.ex *.exs *.f90 *.fs "
     "*.go *.h *.hpp *.hs *.ipynb *.java *.jl *.js *.kt *.lisp *.lua *.m *.ml *.pas *.php *.pl "
     "*.ps1 *.py *.r *.rb *.rkt *.rs *.s *.scala *.scm *.sh *.swift *.ts *.vb "
     "*.class *.dll *.exe *.jar *.o *.pyc"},

    /* What a project or the teacher's template brings along */
    {HANOI_FILE_OTHER_WORK,
     "readme* license* licence* *expected* makefile cmakelists.txt requirements.txt package*.json "
     "*.cmake *.csproj *.gradle *.iml *.lock *.sln *.toml *.xml *.yaml *.yml "
     "__pycache__ cmakefiles node_modules obj venv"},

    /* Documents, pictures and films */
    {HANOI_FILE_OTHER_WORK,
     "*.doc *.docx *.htm *.html *.md *.odp *.ods *.odt *.pages *.pdf *.ppt *.pptx *.rtf *.tex "
     "*.xls *.xlsx *.bmp *.gif *.heic *.jpeg *.jpg *.png *.svg *.webp *.mkv *.mov *.mp4 *.webm"},
};

HanoiFileKind
hanoi_file_kind_from_name(const char *path)
{
  g_autofree char *last_part = g_path_get_basename(path);
  g_autofree char *valid = g_utf8_make_valid(last_part, -1);
  g_autofree char *name = g_ascii_strdown(valid, -1);

  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_auto(GStrv) patterns = g_strsplit(kinds[i].names, " ", -1);

    for (char **pattern = patterns; *pattern; pattern++)
      if (g_pattern_match_simple(*pattern, name))
        return kinds[i].kind;
  }
  return HANOI_FILE_MAYBE_LIST;
}
