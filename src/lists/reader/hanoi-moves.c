#include "hanoi-moves.h"

#include "hanoi-kin.h"
#include "hanoi-pegs.h"

/* Fewer records than this may be a title or a remark and no list. */
#define SHORTEST_CLEAR_LIST 3
#define ABSENT G_MAXUINT32

typedef struct {
  HanoiTemplate template;
  guint family; /* the first shape that is the same up to the pegs */
  guint first;  /* records of the family */
  guint last;
  HanoiKin kin; /* for the lie that was last asked about */
  HanoiLie lie;
  HanoiRoles roles;
  guint doubt;
} Group;

typedef struct {
  guint32 at[2];
} Numbers;

static void
join_families(Group *groups, const HanoiRecords *records)
{
  g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < records->shapes->len; i++) {
    const HanoiShape *shape = g_ptr_array_index(records->shapes, i);
    const HanoiRoles roles = hanoi_roles_find(records, shape);
    guint32 hash = 0;

    for (int at = 0; at <= MAX(roles.from, roles.to); at++)
      hash = hash * 2654435761U + shape->tokens[at].kind +
             (hanoi_token_is(&shape->tokens[at], HANOI_VALUES) ? 0 : shape->tokens[at].value);

    Group *family = roles.is_stated ? g_hash_table_lookup(families, GUINT_TO_POINTER(hash)) : NULL;

    groups[i] = (Group){.template = {shape, roles, 0}, .first = shape->first};
    family = family ? family : &groups[i];
    family->template.n_records += shape->n_records;
    family->last = MAX(family->last, shape->last);
    groups[i].family = family - groups;
    if (roles.is_stated)
      g_hash_table_insert(families, GUINT_TO_POINTER(hash), family);
  }
  for (guint i = 0; i < records->shapes->len; i++)
    groups[i].template.n_records = groups[groups[i].family].template.n_records;
}

/* How much there is to say that this is the list. */
static guint64
weigh(const HanoiTemplate *template)
{
  const guint32 kinds = template->shape->kinds;
  const guint32 remarks =
      HANOI_KIND(DISCS) | HANOI_KIND(ASIDE) | HANOI_KIND(HANOI) | HANOI_KIND(IF);
  const HanoiRoles *roles = &template->roles;
  const gboolean is_pictured = 2 * template->shape->n_pictured > template->shape->n_records;
  const gboolean has_disc = roles->numbers[1] != HANOI_NO_TOKEN;
  const guint64 n = roles->is_still && template->n_records == template->shape->n_records
                        ? 1
                        : template->n_records;

  if (roles->form == HANOI_FORM_NONE ||
      (is_pictured && (!roles->is_stated || roles->form == HANOI_FORM_TABLE)))
    return 0;
  if (n < SHORTEST_CLEAR_LIST &&
      ((kinds & (remarks | HANOI_KIND(WORD)) && !(roles->is_stated && roles->names_disc) &&
        (kinds & remarks || !has_disc || !(kinds & (HANOI_LINKS | HANOI_KIND(FROM))))) ||
       (kinds & (HANOI_KIND(MOVES) | HANOI_KIND(TOTAL)) && !roles->is_stated)))
    return 0;
  return n * (kinds & (HANOI_KIND(DISCS) | HANOI_KIND(HANOI)) && !roles->names_disc ? 4
              : roles->is_stated                  ? (roles->from == HANOI_NO_TOKEN ? 24 : 32)
              : roles->form == HANOI_FORM_PATTERN ? 14
                                                  : 12) +
         2 * (guint64) has_disc + !(kinds & (remarks | HANOI_KIND(WORD)));
}

static guint
add_doubt(HanoiMoveList *list, Group *group, guint line)
{
  if (group->doubt == 0 && list->n_doubts < HANOI_MAX_DOUBTS)
    list->doubts[list->n_doubts++] = (HanoiDoubt){line, 0, TRUE};
  if (group->doubt == 0)
    group->doubt = list->n_doubts;
  list->doubts[group->doubt - 1].n_moves++;
  list->doubts[group->doubt - 1].is_likely &= group->kin == HANOI_KIN_LIKELY;
  return group->doubt;
}

static guint32
get_value(const HanoiRecord *record, int token)
{
  return token == HANOI_NO_TOKEN
             ? ABSENT
             : MIN(hanoi_shape_get_value(record->shape, record->row, token), ABSENT - 1);
}

/* Writes the moves with their pegs still as values, and their @numbers beside them. */
static gboolean
gather(const HanoiRecords *records, Group *groups, const Group *chosen, HanoiMoveList *list,
       Numbers *numbers, HanoiExtent *extent)
{
  const guint32 lower =
      chosen->template.shape->tokens[chosen->template.roles.to].kind == HANOI_TOKEN_LETTER ? 0x20
                                                                                           : 0;
  HanoiListedMove *moves = (HanoiListedMove *) g_array_set_size(list->moves, records->length)->data;
  const guint first = groups[chosen->family].first;
  const guint last = groups[chosen->family].last;
  guint n = 0;

  list->reading.n_skipped = records->n_filled_lines;
  for (guint i = 0; i < records->length; i++) {
    const HanoiRecord *record = &records->at[i];
    Group *group = &groups[record->shape->id];
    const HanoiLie lie = (i + 1 >= first) + (i >= first) + (i > last) + (i > last + 1);

    if (group->kin == 0 || group->lie != lie)
      group->kin = hanoi_kin_find(&chosen->template, &group->template, lie, &group->roles);
    group->lie = lie;
    if (group->kin == HANOI_KIN_BROKEN) {
      g_array_set_size(list->moves, chosen->template.n_records);
      return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, record->line);
    }
    if (group->kin == HANOI_KIN_SUSPECT)
      hanoi_move_list_suspect(list, record->line);
    if (group->kin < HANOI_KIN_DOUBT)
      continue;

    const HanoiRoles *roles = &group->roles;
    const guint32 from = get_value(record, roles->from) | lower;
    const guint32 to = get_value(record, roles->to) | lower;

    if (n == 0)
      *extent = (HanoiExtent){i, i, roles->first, extent->is_firm, extent->is_still};
    extent->last = i;
    list->reading.n_skipped -= n == 0 || moves[n - 1].line != record->line;
    numbers[n] =
        (Numbers){{get_value(record, roles->numbers[0]), get_value(record, roles->numbers[1])}};
    moves[n++] =
        (HanoiListedMove){record->line,
                          {0, from == ABSENT ? HANOI_UNNAMED_PEG : MIN(from, HANOI_UNNAMED_PEG - 1),
                           MIN(to, HANOI_UNNAMED_PEG - 1)},
                          group->kin == HANOI_KIN_SURE ? 0 : add_doubt(list, group, record->line)};
  }
  g_array_set_size(list->moves, n);
  return TRUE;
}

typedef struct {
  gboolean counts; /* mostly by one, up or down */
  guint broken;    /* the first move at which it does not, and does not begin again; or 0 */
  guint32 least;
  guint32 most;
} Run;

static Run
measure_run(const Numbers *numbers, guint length, guint column)
{
  Run run = {.least = ABSENT};
  guint n_present = 0;
  guint n_up = 0;
  guint n_down = 0;

  for (guint i = 0; i < length; i++) {
    const guint32 number = numbers[i].at[column];
    const guint32 before = i > 0 ? numbers[i - 1].at[column] : ABSENT;

    if (number == ABSENT)
      continue;
    run.least = MIN(run.least, number);
    run.most = MAX(run.most, number);
    if (before == ABSENT)
      continue;
    n_present++;
    n_up += number == before + 1;
    n_down += number + 1 == before;
    if (run.broken == 0 && number != before + 1 && number + 1 != before && number > 1)
      run.broken = i;
  }
  run.counts = n_present > 0 ? 3 * n_up >= 2 * n_present || (n_down == n_present && n_down > 1)
                             : run.most <= 1;
  return run;
}

/* A column that counts is steps. Another is discs, unless it is all ones or far too large. */
static gboolean
read_numbers(HanoiMoveList *list, const HanoiRoles *roles, const Numbers *numbers)
{
  HanoiListedMove *moves = (HanoiListedMove *) list->moves->data;
  HanoiReading *reading = &list->reading;

  for (int column = 1; column >= 0; column--) {
    const Run run = measure_run(numbers, list->moves->len, column);
    const guint at = run.broken;
    const gboolean is_named = column == 1 && roles->names_disc;

    if (run.least == ABSENT)
      continue;
    if (!is_named && (run.counts || (column == 0 && roles->names_step))) {
      reading->has_steps = TRUE;
      if (at > 0 && numbers[at].at[column] == numbers[at - 1].at[column] + 2 &&
          moves[at].line == moves[at - 1].line + 2 && reading->n_skipped > 0)
        return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, moves[at].line - 1);
      if (at > 0 && column == 1 && roles->numbers[0] == HANOI_NO_TOKEN && !roles->names_step)
        return hanoi_problem_set(&list->problem, HANOI_PROBLEM_NUMBERING, moves[at].line);
    } else if (is_named ||
               (reading->discs == HANOI_DISC_STYLE_UNNAMED && run.least <= HANOI_MAX_DISCS &&
                (run.least < run.most || (list->moves->len == 1 && column == 1)))) {
      reading->discs = run.least == 0 ? HANOI_DISC_STYLE_FROM_ZERO : HANOI_DISC_STYLE_FROM_ONE;
      reading->discs_are_column = !is_named;
      for (guint i = 0; i < list->moves->len; i++) {
        const guint32 disc = numbers[i].at[column];

        if (disc != ABSENT && disc + (run.least == 0) > HANOI_MAX_DISCS)
          return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, moves[i].line);
        moves[i].move.disc = disc == ABSENT ? 0 : disc + (run.least == 0);
      }
    }
  }
  return TRUE;
}

HanoiExtent
hanoi_moves_read(const HanoiRecords *records, const HanoiAssumptions *task, HanoiMoveList *list)
{
  g_autofree Group *groups = g_new(Group, records->shapes->len);
  const Group *chosen = NULL;
  HanoiExtent extent = {0};
  guint64 most = 0;

  join_families(groups, records);
  for (guint i = 0; i < records->shapes->len; i++) {
    if (weigh(&groups[i].template) > most) {
      chosen = &groups[i];
      most = weigh(&chosen->template);
    }
  }
  if (!chosen) {
    hanoi_problem_set(&list->problem,
                      records->n_filled_lines > 0 ? HANOI_PROBLEM_NO_MOVES : HANOI_PROBLEM_EMPTY,
                      0);
    return extent;
  }

  g_autofree Numbers *numbers = g_new(Numbers, records->length);
  const HanoiShape *shape = chosen->template.shape;
  const HanoiRoles *roles = &chosen->template.roles;
  const guint n = chosen->template.n_records;

  list->reading.form = roles->form;
  extent.is_still = roles->is_still && !roles->is_stated;
  extent.is_firm = n >= SHORTEST_CLEAR_LIST && !extent.is_still &&
                   (roles->is_stated || n > records->length / 8 * 7 + 1);
  if (gather(records, groups, chosen, list, numbers, &extent) && read_numbers(list, roles, numbers))
    hanoi_pegs_place(list, shape->tokens[roles->to].kind, records->lexer.names, task);
  if (roles->total != HANOI_NO_TOKEN && list->reading.has_steps && roles->total < roles->to &&
      (roles->total - 1 == roles->numbers[0] || roles->total - 1 == roles->numbers[1] ||
       roles->names_step)) {
    const HanoiClaim total = {shape->tokens[roles->total].value, HANOI_CLAIM_MOVES,
                              records->at[shape->first].line};

    g_array_append_val(list->claims, total);
  }
  return extent;
}
