core_sources += files(
  'hanoi-calls.c',
  'hanoi-map.c',
  'hanoi-plan.c',
  'hanoi-recipe.c',
  'hanoi-review.c',
)
