/* Linked into a program that gcc has built with -fsanitize-coverage. It counts each basic block,
   notes how near each comparison came to a tie, and writes that down when the program ends. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { slots = 4096, bytes_per_step = 16 };

/* Two places that share a slot only look like one, which costs the hunt a little. */
static struct place {
  uint64_t count, distance, largest;
  int64_t operand;
} places[slots];
static uint16_t reached[slots];
static int reached_count;
static uint64_t steps, most_steps = UINT64_MAX;
static uintptr_t stack_top, stack_bottom = UINTPTR_MAX;

__attribute__((destructor(101))) static void write_reading(void) {
  const uint64_t taken = steps;
  FILE *file;
  int index;
  most_steps = UINT64_MAX;
  if ((file = fopen("prunery-reading", "w")) == NULL) return;
  fprintf(file, "%llu %llu\n", (unsigned long long)taken,
          (unsigned long long)(stack_top > stack_bottom ? stack_top - stack_bottom : 0));
  for (index = 0; index < reached_count && index < slots; ++index) {
    const struct place *at = &places[reached[index]];
    fprintf(file, "%d %llu %llu %llu %lld\n", reached[index], (unsigned long long)at->count,
            (unsigned long long)at->distance, (unsigned long long)at->largest,
            (long long)at->operand);
  }
  fclose(file);
}

__attribute__((constructor(101))) static void start_meter(void) {
  const char *limit = getenv("PRUNERY_STEPS");
  stack_top = (uintptr_t)__builtin_frame_address(0);
  steps = 0;
  if (limit != NULL) most_steps = strtoull(limit, NULL, 10);
}

static struct place *visit(void *caller) {
  const uint32_t offset = (uint32_t)((uintptr_t)caller - (uintptr_t)start_meter);
  const uint32_t slot = offset * 2654435761u >> 20;
  if (places[slot].count++ == 0) {
    reached[reached_count++ % slots] = (uint16_t)slot;
    places[slot].distance = UINT64_MAX;
  }
  return &places[slot];
}

void __sanitizer_cov_trace_pc(void) {
  const uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
  visit(__builtin_return_address(0));
  if (frame < stack_bottom) stack_bottom = frame;
  if (++steps < most_steps) return;
  write_reading();
  _Exit(0);
}

static uint64_t distance_between(int64_t one, int64_t other) {
  return one > other ? (uint64_t)one - other : (uint64_t)other - one;
}

static void compared(void *caller, int64_t wanted, int64_t value) {
  struct place *at = visit(caller);
  const uint64_t apart = distance_between(wanted, value);
  const uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
  if (apart < at->distance) at->distance = apart, at->operand = wanted;
  if (size > at->largest) at->largest = size;
}

#define COMPARISONS(bytes, type)                                      \
  void __sanitizer_cov_trace_cmp##bytes(type left, type right) {      \
    compared(__builtin_return_address(0), right, left);               \
  }                                                                   \
  void __sanitizer_cov_trace_const_cmp##bytes(type fixed, type value) { \
    compared(__builtin_return_address(0), fixed, value);              \
  }
COMPARISONS(1, int8_t)
COMPARISONS(2, int16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

/* Reals are as far apart as there are doubles between them. */
static int64_t rank_of(double real) {
  const union { double real; int64_t bits; } same = {real};
  return same.bits < 0 ? -(same.bits & INT64_MAX) : same.bits;
}

static void compared_reals(void *caller, double left, double right) {
  struct place *at = visit(caller);
  const uint64_t apart = distance_between(rank_of(left), rank_of(right));
  if (apart >= at->distance) return;
  at->distance = apart;
  at->operand = right > -1e18 && right < 1e18 ? (int64_t)right : 0;
}

void __sanitizer_cov_trace_cmpf(float left, float right) {
  compared_reals(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmpd(double left, double right) {
  compared_reals(__builtin_return_address(0), left, right);
}

/* The blocks that follow it tell enough. */
void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {}

/* A loop that is slow only through the C library would otherwise look cheap. */
size_t __real_strlen(const char *);
size_t __wrap_strlen(const char *text) {
  const size_t size = __real_strlen(text);
  steps += size / bytes_per_step;
  return size;
}

#define COUNTED(name, second)                                \
  void *__real_##name(void *, second, size_t);               \
  void *__wrap_##name(void *to, second from, size_t size) {  \
    steps += size / bytes_per_step;                          \
    return __real_##name(to, from, size);                    \
  }
COUNTED(memset, int)
COUNTED(memcpy, const void *)
COUNTED(memmove, const void *)
