#include "hanoi-moves.h"

#include "hanoi-kin.h"
#include "hanoi-pegs.h"

/* Fewer records than this may be a title or a remark and no list. */
#define SHORTEST_CLEAR_LIST 3
#define ABSENT G_MAXUINT32

typedef struct Group {
  HanoiTemplate template;
  const struct Group *family; /* the first whose shape is the same up to the pegs */
  guint last;                 /* record of the family */
  HanoiKin kin;               /* for the lie that was last asked about */
  HanoiLie lie;
  HanoiRoles roles;
  guint doubt;
} Group;

typedef guint32 Numbers[2];

static void
join_families(Group *groups, const HanoiRecords *records)
{
  g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < records->shapes->len; i++) {
    const HanoiShape *shape = g_ptr_array_index(records->shapes, i);
    const HanoiRoles roles = hanoi_roles_find(records, shape);
    const gboolean is_loose = !roles.is_stated || roles.form == HANOI_FORM_TABLE;
    guint32 hash = roles.is_stated ? 0 : i + 1;
    for (int at = 0; at <= MAX(roles.from, roles.to) && roles.is_stated; at++)
      hash = hanoi_token_hash(&shape->tokens[at], hash);
    Group *family = g_hash_table_lookup(families, GUINT_TO_POINTER(hash));

    family = family ? family : &groups[i];
    groups[i] = (Group){.template = {shape, roles}, .family = family};
    groups[i].template.is_pictured = is_loose && 2 * shape->n_pictured > shape->n_records;
    family->template.n_records += shape->n_records;
    family->last = MAX(family->last, shape->last);
    g_hash_table_insert(families, GUINT_TO_POINTER(hash), family);
  }
  for (guint i = 0; i < records->shapes->len; i++)
    groups[i].template.n_records = groups[i].family->template.n_records;
}

/* How much there is to say that this is the list. */
static guint64
weigh(const HanoiTemplate *template)
{
  const HanoiTokenKind kinds = template->shape->kinds;
  const HanoiRoles *roles = &template->roles;
  const gboolean is_remark = kinds & (KIND_DISCS | KIND_ASIDE | KIND_HANOI | KIND_IF);
  const gboolean is_plain =
      !is_remark && !(kinds & (roles->is_stated ? KIND_WORD : KIND_WORD | KIND_MOVES | KIND_TOTAL));
  const gboolean has_disc = roles->numbers[1] >= 0;
  const gboolean is_clear = is_plain || roles->form == HANOI_FORM_TABLE ||
                            (roles->is_stated && (roles->names_disc || kinds & KIND_PROMPT)) ||
                            (!is_remark && has_disc && kinds & (ANY_LINK | KIND_FROM));
  const gboolean is_one = roles->is_still && template->n_records == template->shape->n_records;
  const guint64 n = is_one ? 1 : template->n_records;
  const gboolean is_talk =
      n < SHORTEST_CLEAR_LIST ? is_remark : kinds & (KIND_DISCS | KIND_HANOI) && !roles->names_disc;
  const guint worth = roles->is_stated ? 24 + 8 * (roles->from >= 0) : 12 + 2 * !is_plain;

  if (roles->form == HANOI_FORM_NONE || template->is_pictured ||
      (n < SHORTEST_CLEAR_LIST && !is_clear))
    return 0;
  return n * (is_talk ? 4 : worth) + (has_disc ? 2 : 0) + is_plain;
}

static guint
add_doubt(HanoiMoveList *list, Group *group, guint line)
{
  if (group->kin == KIN_SURE)
    return 0;
  if (group->doubt == 0 && list->n_doubts < HANOI_MAX_DOUBTS)
    list->doubts[list->n_doubts++] = (HanoiDoubt){line, 0, TRUE};
  group->doubt = group->doubt > 0 ? group->doubt : list->n_doubts;
  list->doubts[group->doubt - 1].n_moves++;
  list->doubts[group->doubt - 1].is_likely &= group->kin == KIN_LIKELY;
  return group->doubt;
}

static guint32
get_value(const HanoiRecord *at, int token, guint32 absent)
{
  return token < 0 ? absent : MIN(hanoi_shape_get_value(at->shape, at->row, token), absent - 1);
}

/* Writes the moves with their pegs still as values, and their @numbers beside them. */
static gboolean
gather(const HanoiRecords *records, Group *groups, const Group *chosen, HanoiMoveList *list,
       Numbers *numbers, HanoiExtent *extent)
{
  HanoiListedMove *moves = (HanoiListedMove *) g_array_set_size(list->moves, records->length)->data;
  const guint first = chosen->family->template.shape->first;
  const guint last = chosen->family->last;
  guint n = 0;

  list->reading.n_skipped = records->n_filled_lines;
  for (guint i = 0; i < records->length; i++) {
    const HanoiRecord *record = &records->at[i];
    Group *group = &groups[record->shape->id];
    const HanoiLie lie = (i + 1 >= first) + (i >= first) + (i > last) + (i > last + 1);
    if (group->kin == 0 || group->lie != lie)
      group->kin = hanoi_kin_find(&chosen->template, &group->template, lie, &group->roles);
    group->lie = lie;
    if (group->kin == KIN_BROKEN) {
      g_array_set_size(list->moves, chosen->template.n_records);
      return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, record->line);
    }
    if (group->kin == KIN_SUSPECT ||
        (group->kin == KIN_SCRAP && record[i < first ? 1 : -1].line == record->line))
      hanoi_move_list_suspect(list, record->line);
    if (group->kin < KIN_DOUBT || (record->is_pictured && !group->roles.is_stated))
      continue;
    extent->first = n == 0 ? i : extent->first;
    extent->lead = n == 0 ? group->roles.first : extent->lead;
    extent->last = i;
    list->reading.n_skipped -= n == 0 || moves[n - 1].line != record->line;
    numbers[n][0] = get_value(record, group->roles.numbers[0], ABSENT);
    numbers[n][1] = get_value(record, group->roles.numbers[1], ABSENT);
    moves[n] = (HanoiListedMove){record->line, .doubt = add_doubt(list, group, record->line)};
    moves[n].move.from = get_value(record, group->roles.from, HANOI_UNNAMED_PEG);
    moves[n++].move.to = get_value(record, group->roles.to, HANOI_UNNAMED_PEG);
  }
  g_array_set_size(list->moves, n);
  return TRUE;
}

/* A column that mostly counts by one is steps. Another is discs, unless it never changes. */
static gboolean
read_column(HanoiMoveList *list, const HanoiRoles *roles, Numbers *numbers, guint column)
{
  HanoiListedMove *moves = (HanoiListedMove *) list->moves->data;
  HanoiReading *reading = &list->reading;
  const gboolean is_named = column == 1 && roles->names_disc;
  guint32 least = ABSENT, most = 0;
  guint n_pairs = 0, n_up = 0, n_down = 0;
  guint gap = 0; /* the first move at which the count neither goes on nor begins again */

  for (guint i = 0; i < list->moves->len; i++) {
    const guint32 number = numbers[i][column];
    const gint64 rise = i > 0 ? (gint64) number - numbers[i - 1][column] : G_MAXINT;
    const gboolean is_pair = number != ABSENT && ABS(rise) < G_MAXINT;
    least = MIN(least, number);
    most = MAX(most, number == ABSENT ? 0 : number);
    n_pairs += is_pair;
    n_up += rise == 1;
    n_down += rise == -1;
    gap = gap == 0 && is_pair && number > 1 && ABS(rise) != 1 ? i : gap;
  }
  if (least == ABSENT)
    return TRUE;
  if (!is_named &&
      (n_pairs > 0 ? 3 * n_up >= 2 * n_pairs || (n_down == n_pairs && n_down > 1) : most <= 1)) {
    reading->has_steps = TRUE;
    if (gap > 0 && reading->n_skipped > 0 && moves[gap].line == moves[gap - 1].line + 2 &&
        numbers[gap][column] == numbers[gap - 1][column] + 2)
      return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, moves[gap].line - 1);
    return gap == 0 || roles->numbers[0] >= 0 ||
           hanoi_problem_set(&list->problem, HANOI_PROBLEM_NUMBERING, moves[gap].line);
  }
  if (!is_named &&
      (reading->discs != HANOI_DISC_STYLE_UNNAMED || least > HANOI_MAX_DISCS ||
       (column == 0 && roles->names_step) || (least == most && (n_pairs > 0 || column == 0))))
    return TRUE;

  reading->discs = least == 0 ? HANOI_DISC_STYLE_FROM_ZERO : HANOI_DISC_STYLE_FROM_ONE;
  reading->discs_are_column = !is_named;
  for (guint i = 0; i < list->moves->len; i++) {
    const guint32 disc = numbers[i][column] == ABSENT ? 0 : numbers[i][column] + (least == 0);
    if (disc > HANOI_MAX_DISCS)
      return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, moves[i].line);
    moves[i].move.disc = disc;
  }
  return TRUE;
}

HanoiExtent
hanoi_moves_read(const HanoiRecords *records, const HanoiAssumptions *task, HanoiMoveList *list)
{
  g_autofree Group *groups = g_new0(Group, records->shapes->len + 1);
  g_autofree Numbers *numbers = g_new0(Numbers, records->length);
  const Group *chosen = groups;
  HanoiExtent extent = {0};

  join_families(groups, records);
  for (guint i = 1; chosen->template.shape && groups[i].template.shape; i++)
    chosen = weigh(&groups[i].template) > weigh(&chosen->template) ? &groups[i] : chosen;
  if (!chosen->template.shape || weigh(&chosen->template) == 0) {
    list->problem.kind = records->n_filled_lines > 0 ? HANOI_PROBLEM_NO_MOVES : HANOI_PROBLEM_EMPTY;
    return extent;
  }
  const HanoiShape *shape = chosen->template.shape;
  const HanoiRoles *roles = &chosen->template.roles;
  const guint n = chosen->template.n_records;
  HanoiClaim total = {0, HANOI_CLAIM_MOVES, records->at[shape->first].line};

  list->reading.form = roles->form;
  extent.is_still = roles->is_still && !(shape->kinds & (KIND_FROM | ANY_LINK));
  extent.is_firm = n >= SHORTEST_CLEAR_LIST && !extent.is_still &&
                   (roles->is_stated || n >= records->length - records->length / 4);
  if (gather(records, groups, chosen, list, numbers, &extent) &&
      read_column(list, roles, numbers, 1) && read_column(list, roles, numbers, 0))
    hanoi_pegs_place(list, shape->tokens[roles->to].kind, records->lexer.names, task);
  if (roles->total >= 0 && list->reading.has_steps &&
      (total.value = shape->tokens[roles->total].value) > 0)
    g_array_append_val(list->claims, total);
  return extent;
}
