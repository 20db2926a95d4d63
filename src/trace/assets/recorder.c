/* Linked into a traced C or C++ program, after the text of recorder.h. It keeps a shadow of each
   watched variable, and writes what differs after each step. log.cpp lists the records. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_aims = 12, longest_text = 200, most_told_callers = 20, most_depth = 100000 };
/* Lambdas and references reach the variables of main and of what it calls. */
enum { outer_depth = 2 };
/* How many items of a list are watched from the start, by the rank of the whole. */
static const int windows[] = {128, 128, 24, 8, 4, 3};

struct shadow {
  prunery_long index, length;
  const char* member;
  char* text; /* A scalar has `bits` instead. */
  prunery_long bits[2];
  struct shadow *parts, *parent;
  int count, room, is_seen, is_told;
};

struct watch {
  const char* name;
  int first_place, last_place, is_unset, id;
  struct prunery_shape shape;
  struct shadow* shadow;
};

/* An index that a step writes through. Level -1 stands for the variable as a whole. */
struct aim {
  const char* name;
  int level;
  prunery_long index;
};
struct frame {
  const char* function;
  int line, id, first_watch, aim_count;
  struct aim aims[most_aims];
};

static FILE* log_file;
static struct watch* watches;
static struct frame* frames;
static int watch_count, watch_room, frame_room, depth, told_calls, told_variables, is_recording,
    has_ended;
static long steps, skipped, head_left, most_hits, tail_start, tail_end, most_steps, most_bytes;
static long *hits, read_so_far, printed_so_far;
void (*prunery_streams)(long*, long*, int);

/* Where the walk over a value has got to. */
static struct {
  struct shadow* at;
  int level, is_aimed, is_far, is_quiet, is_fixed;
} walk;
static struct watch* walked;
static int is_calling; /* The step has yet to write what it aims at. */
static char text[2 * longest_text];
static int text_size, text_depth;

static void* grown(void* items, int* room, int count, size_t size) {
  if (count < *room) return items;
  *room = 2 * count + 4;
  items = realloc(items, *room * size);
  if (!items) _Exit(1);
  return items;
}

static void forget(struct shadow* shadow) {
  while (shadow->count > 0) forget(&shadow->parts[--shadow->count]);
  free(shadow->parts);
  free(shadow->text);
}

static void tell_path(const struct shadow* shadow) {
  if (!shadow->parent) return;
  tell_path(shadow->parent);
  if (shadow->member)
    fprintf(log_file, ".%s", shadow->member);
  else
    fprintf(log_file, "[%ld]", (long)shadow->index);
}

static void tell(char record, const char* value) {
  fprintf(log_file, "%c\t%d\t", record, walked->id);
  tell_path(walk.at);
  fprintf(log_file, "\t%s\n", value);
  walk.at->is_told = 1;
}

/* Whether a leaf is news. What lay in a fixed array or far out from the start is not. */
static int is_news(int differs, int is_blank) {
  const int was_seen = walk.at->is_seen;
  walk.at->is_seen = 1;
  /* An aim at a struct does not say which of its members is meant. */
  if (walk.is_aimed && !is_calling && !walk.at->is_told &&
      (!walk.at->member || (!was_seen && !is_blank)))
    return 1;
  return was_seen ? differs : !(walk.is_quiet || walk.is_far || (walk.is_fixed && is_blank));
}

void prunery_text(const char* more) {
  while (*more && text_size < longest_text) text[text_size++] = *more++;
  text[text_size] = 0;
}

int prunery_has_room(void) { return text_size < longest_text; }

void prunery_open_text(const char* open) {
  if (text_depth++ == 0) text_size = 0;
  prunery_text(open);
}

void prunery_close_text(const char* close) {
  prunery_text(close);
  if (--text_depth > 0) return;
  if (!prunery_has_room()) strcat(text, "...");
  if (is_news(!walk.at->text || strcmp(text, walk.at->text),
              strspn(text, "\"(){}[]0, ") == strlen(text)))
    tell('=', text);
  if (!walk.at->text || strcmp(text, walk.at->text))
    walk.at->text = strcpy(realloc(walk.at->text, strlen(text) + 1), text);
}

static void put_letter(unsigned char letter) {
  char piece[8] = {letter};
  if (letter == '\n')
    strcpy(piece, "\\n");
  else if (letter == 0)
    strcpy(piece, "\\0");
  else if (letter < ' ')
    sprintf(piece, "\\x%02x", letter);
  prunery_text(piece);
}

static void put_integer(int is_signed, int size, const unsigned char* bytes) {
  unsigned char number[16];
  char digits[48], *first = digits + sizeof digits - 1;
  const int is_negative = is_signed && bytes[size - 1] > 127;
  int at, carry = is_negative;
  for (at = 0; at < size; ++at, carry >>= 8)
    number[at] = carry += is_negative ? 255 - bytes[at] : bytes[at];
  *first = 0;
  do {
    for (carry = 0, at = size; at-- > 0; carry %= 10)
      number[at] = (carry = carry * 256 + number[at]) / 10;
    *--first = '0' + carry;
    while (size > 0 && number[size - 1] == 0) --size;
  } while (size > 0);
  if (is_negative) *--first = '-';
  prunery_text(first);
}

static void put_scalar(int kind, int size, const void* value) {
  char piece[40];
  if (kind == prunery_opaque) {
    prunery_text("?");
  } else if (kind == prunery_bool) {
    prunery_text(*(const char*)value ? "true" : "false");
  } else if (kind == prunery_char) {
    prunery_text("'"), put_letter(*(const char*)value), prunery_text("'");
  } else if (kind == prunery_real) {
    sprintf(piece, size == 4 ? "%.7g" : "%.15g",
            size == 4   ? *(const float*)value
            : size == 8 ? *(const double*)value
                        : (double)*(const long double*)value);
    prunery_text(piece);
  } else {
    put_integer(kind == prunery_signed, size, value);
  }
}

void prunery_scalar(int kind, int size, const void* value) {
  prunery_long bits[2] = {0, 0};
  if (text_depth > 0) return put_scalar(kind, size, value);
  if (kind == prunery_opaque) return;
  /* A long double has ten bytes, and then padding. */
  if (size == 4)
    memcpy(bits, value, 4);
  else if (size == 8)
    memcpy(bits, value, 8);
  else
    memcpy(bits, value, kind == prunery_real ? 10 : size);
  if (is_news(bits[0] != walk.at->bits[0] || bits[1] != walk.at->bits[1], !bits[0] && !bits[1])) {
    text_size = 0;
    put_scalar(kind, size, value);
    tell('=', text);
  }
  memcpy(walk.at->bits, bits, sizeof bits);
}

static int is_aim(int at, int level) {
  return frames[depth].aims[at].level == level &&
         !strcmp(frames[depth].aims[at].name, walked->name);
}

static int is_aimed_at(int level, prunery_long index) {
  int at;
  for (at = 0; at < frames[depth].aim_count; ++at) {
    if (is_aim(at, level) && frames[depth].aims[at].index == index) return 1;
  }
  return 0;
}

/* An array's text ends at a zero. But it may start at index 1, and an array of flags reaches as far
   as the last that a step has aimed at. */
void prunery_letters(const char* letters, prunery_long size, int is_array) {
  prunery_long at, reach = size > 1 && is_array && !walk.is_quiet && letters[1] && !letters[0];
  for (at = 0; is_array && text_depth == 0 && at < size && at < longest_text; ++at) {
    if (walk.is_aimed && at >= walk.at->length && is_aimed_at(walk.level, at))
      walk.at->length = at + 1;
    if (!walk.is_aimed && at >= walk.at->length) break;
    if (at < walk.at->length && letters[at]) reach = at;
  }
  prunery_open_text("\"");
  for (at = 0; at < size && prunery_has_room() && (!is_array || at < reach || letters[at]); ++at)
    put_letter(letters[at]);
  prunery_close_text("\"");
}

static struct shadow* part_of(struct shadow* whole, prunery_long index, const char* member) {
  int at;
  if (!member && index < whole->count && whole->parts[index].index == index)
    return &whole->parts[index];
  for (at = 0; at < whole->count; ++at) {
    if (whole->parts[at].index == index && whole->parts[at].member == member)
      return &whole->parts[at];
  }
  whole->parts = grown(whole->parts, &whole->room, whole->count, sizeof *whole);
  whole->parts[at] = (struct shadow){.index = index, .member = member};
  return &whole->parts[whole->count++];
}

/* It watches the first items, and from then on any other that a step has aimed at. */
void prunery_list(prunery_long length, int rank, int is_fixed, const void* list,
                  void (*walk_item)(const void*, prunery_long)) {
  const __typeof__(walk) outer = walk;
  struct shadow* const whole = walk.at;
  int at,
      kept = 0,
      window =
          windows[rank + walk.level < prunery_most_rank ? rank + walk.level : prunery_most_rank];
  int is_aimed_whole = walk.is_aimed && !is_fixed; /* As in g[u].push_back(v). */
  if (text_depth > 0) {
    prunery_text("[");
    for (at = 0; at < length && prunery_has_room(); ++at)
      prunery_text(at ? ", " : ""), walk_item(list, at);
    return prunery_text("]");
  }
  if (length <= 2 * window) window = length;
  if (!whole->is_seen || whole->length != length) {
    char number[24];
    sprintf(number, "%ld", (long)length);
    if (whole->is_seen || !walk.is_fixed || (!is_fixed && length > 0) || !whole->parent)
      tell(is_fixed ? 'F' : '#', number);
    for (at = 0; at < whole->count; ++at) {
      if (whole->parts[at].index < length)
        whole->parts[kept++] = whole->parts[at];
      else
        forget(&whole->parts[at]);
    }
    whole->count = kept, whole->length = length, whole->is_seen = 1;
    for (at = 0; at < window; ++at) part_of(whole, at, NULL);
  }
  for (at = 0; walk.is_aimed && at < frames[depth].aim_count; ++at) {
    const prunery_long index = frames[depth].aims[at].index;
    if (!is_aim(at, walk.level)) continue;
    is_aimed_whole = 0;
    if (index >= 0 && index < length) part_of(whole, index, NULL);
  }
  for (at = 0; at < whole->count; ++at) {
    const prunery_long index = whole->parts[at].index;
    walk.at = &whole->parts[at];
    walk.at->parent = whole;
    walk.level = outer.level + 1;
    walk.is_fixed = is_fixed;
    walk.is_aimed = outer.is_aimed && is_aimed_at(outer.level, index);
    walk.is_far = (outer.is_far && !is_aimed_whole) || index >= window;
    walk_item(list, index);
  }
  walk = outer;
}

static void walk_shape(const struct prunery_shape* shape);

static void walk_row(const void* list, prunery_long index) {
  struct prunery_shape row = *(const struct prunery_shape*)list;
  memmove(row.sizes, row.sizes + 1, prunery_most_rank * sizeof *row.sizes);
  row.address = (const char*)row.address + index * row.sizes[0];
  --row.rank;
  walk_shape(&row);
}

static void walk_shape(const struct prunery_shape* shape) {
  const int is_text = shape->kind == prunery_char;
  if (shape->rank == 1 && is_text)
    prunery_letters(shape->address, shape->sizes[0], 1);
  else if (shape->rank > 0)
    prunery_list(shape->sizes[1] ? shape->sizes[0] / shape->sizes[1] : 0, shape->rank - is_text, 1,
                 shape, walk_row);
  else if (shape->walk)
    shape->walk(shape->address);
  else
    prunery_scalar(shape->kind, shape->sizes[0], shape->address);
}

/* A name that starts with a comma is not the first of its struct, and an empty one ends it. */
void prunery_member(const char* name, struct prunery_shape shape) {
  struct shadow* const whole = walk.at;
  const int is_first = *name != ',';
  if (text_depth > 0) {
    prunery_text(!*name ? "}" : is_first ? "{" : ", ");
    if (*name) prunery_text(name + !is_first), prunery_text(": "), walk_shape(&shape);
  } else if (*name) {
    walk.at = part_of(whole, 0, name + !is_first);
    walk.at->parent = whole;
    walk_shape(&shape);
    walk.at = whole;
  }
}

static void tell_calls(void) {
  int at = depth, caller;
  while (at > 0 && !frames[at].id && depth - at < most_told_callers) --at;
  for (caller = at; caller > 0 && !frames[caller].id;) --caller;
  for (++at; at <= depth; caller = at++) {
    fprintf(log_file, "C\t%d\t%d\t%s\n", frames[caller].id, at, frames[at].function);
    frames[at].id = ++told_calls;
  }
}

static void look_at(struct watch* watch, int call) {
  walked = watch;
  memset(&walk, 0, sizeof walk);
  walk.is_aimed = is_aimed_at(-1, 0);
  if (!watch->shadow) {
    watch->shadow = calloc(1, sizeof *watch->shadow);
    watch->id = told_variables++;
    fprintf(log_file, "V\t%d\t%s\n", call, watch->name);
    walk.is_quiet = watch->is_unset && is_recording;
  }
  walk.at = watch->shadow;
  walk_shape(&watch->shape);
}

static void measure_streams(int flushes) {
  long unread = 0, unwritten = 0;
  if (prunery_streams) prunery_streams(&unread, &unwritten, flushes);
  if (flushes) fflush(NULL);
  read_so_far = ftell(stdin) - unread;
  printed_so_far = ftell(stdout) + unwritten;
}

/* Tells what has changed since the last look. */
static void look(void) {
  int level, at;
  tell_calls();
  for (level = 0; level <= depth;
       level = level < outer_depth || level == depth || depth == outer_depth ? level + 1 : depth) {
    const int end = level < depth ? frames[level + 1].first_watch : watch_count;
    for (at = frames[level].first_watch; at < end && (level == 0 || frames[level].id); ++at)
      look_at(&watches[at], frames[level].id);
  }
  measure_streams(0);
  fprintf(log_file, "P\t%ld\t%ld\n", read_so_far, printed_so_far);
}

static void drop_last(void) {
  struct watch* const watch = &watches[--watch_count];
  if (!watch->shadow) return;
  fprintf(log_file, "D\t%d\n", watch->id);
  forget(watch->shadow);
  free(watch->shadow);
}

static int is_last_outside(int place) {
  return watch_count > frames[depth].first_watch && (place < watches[watch_count - 1].first_place ||
                                                     place >= watches[watch_count - 1].last_place);
}

static void drop_outside(int place) {
  while (is_last_outside(place)) drop_last();
}

static void end_gap(void) {
  if (skipped > 0) fprintf(log_file, "G\t%ld\n", skipped);
  skipped = 0;
}

static void finish(const char* reason) {
  if (has_ended++) return;
  end_gap();
  fprintf(log_file, "E\t%ld\t%s\n", steps, reason);
  fflush(log_file);
}

static void stop(const char* reason) {
  finish(reason);
  measure_streams(1);
  _Exit(0);
}

static void begin_step(int line, int is_resumed) {
  const int is_wanted =
      ++steps > tail_start ? steps <= tail_end : head_left > 0 && ++hits[line] <= most_hits;
  frames[depth].line = line;
  if (steps > most_steps) --steps, stop("steps");
  if (!is_wanted) {
    if (is_recording) look(), fflush(log_file);
    is_recording = 0;
    ++skipped;
    if (steps % 0x10000 == 0 && (measure_streams(0), printed_so_far > most_bytes)) stop("output");
    return;
  }
  end_gap();
  look();
  fprintf(log_file, "S\t%d\t%d\t%d\n", frames[depth].id, line, is_resumed);
  fflush(log_file);
  --head_left;
  is_recording = 1;
  if (ftell(log_file) > most_bytes) stop("size");
}

void prunery_step(int line, int place) {
  if (has_ended) return;
  drop_outside(place);
  begin_step(line, 0);
  frames[depth].aim_count = 0;
}

/* The block that starts there ends, and its variables with it. */
void prunery_close(int place) {
  if (is_recording && !has_ended && is_last_outside(place)) look();
  drop_outside(place);
}

int prunery_enter(const char* function, int line) {
  if (depth == most_depth) stop("depth");
  is_calling = 1;
  if (!has_ended && (is_recording || steps == 0)) look();
  is_calling = 0;
  frames = grown(frames, &frame_room, ++depth, sizeof *frames);
  frames[depth].function = function;
  frames[depth].first_watch = watch_count;
  frames[depth].id = frames[depth].aim_count = 0;
  if (!has_ended) begin_step(line, 0);
  return 0;
}

/* By now only the parameters are alive, whose scope starts at place 0. */
void prunery_leave(int* unused) {
  drop_outside(0);
  if (is_recording && !has_ended) look();
  while (watch_count > frames[depth].first_watch) drop_last();
  if (--depth > 0 && !has_ended) begin_step(frames[depth].line, 1);
}

int prunery_watch(const char* name, int first_place, int last_place, int is_unset,
                  struct prunery_shape shape) {
  int at;
  if (!shape.walk && shape.kind == prunery_opaque) return 0;
  /* A reference to a list that is in sight already would tell it all again in every call. */
  for (at = 0; first_place == 0 && shape.kind == prunery_opaque && depth > 0 &&
               at < frames[depth > outer_depth ? outer_depth + 1 : depth].first_watch;
       ++at) {
    if (watches[at].shape.address == shape.address && watches[at].shape.walk == shape.walk)
      return 0;
  }
  /* Optimised code most often takes such a variable for 0, and so should the traced run. */
  if (is_unset && shape.kind != prunery_opaque && shape.rank == 0)
    memset((void*)shape.address, 0, shape.sizes[0]);
  watches = grown(watches, &watch_room, watch_count, sizeof *watches);
  watches[watch_count++] = (struct watch){name, first_place, last_place, is_unset, 0, shape};
  return 0;
}

prunery_long prunery_aim(const char* name, int level, prunery_long index) {
  struct frame* const frame = &frames[depth];
  if (!is_recording) return index;
  if (level == 0) prunery_aim(name, -1, 0);
  if (frame->aim_count < most_aims)
    frame->aims[frame->aim_count++] = (struct aim){name, level, index};
  return index;
}

void prunery_give(struct prunery_shape shape) {
  if (!is_recording || has_ended) return;
  look();
  prunery_open_text("");
  walk_shape(&shape);
  text_depth = 0;
  fprintf(log_file, "R\t%s\n", text);
}

/* What the program printed is flushed, since the steps have told of it. */
static void crash(int number) {
  signal(number, SIG_DFL);
  finish("crash");
  measure_streams(1);
  raise(number);
}

__attribute__((destructor)) static void end(void) { finish("end"); }

__attribute__((constructor(101))) static void start(void) {
  static const int crashes[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
  long lines;
  int at;
  sscanf(getenv("PRUNERY_PLAN"), "%ld %ld %ld %ld %ld %ld %ld", &head_left, &most_hits, &tail_start,
         &tail_end, &most_steps, &most_bytes, &lines);
  hits = calloc(lines + 1, sizeof *hits);
  frames = memset(grown(frames, &frame_room, 0, sizeof *frames), 0, sizeof *frames);
  log_file = fopen("prunery-log", "wb");
  for (at = 0; at < 4; ++at) {
#ifdef _WIN32
    signal(crashes[at], crash);
#else
    static char spare_stack[1 << 16];
    const stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    const struct sigaction action = {.sa_handler = crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigaltstack(&stack, NULL);
    sigaction(crashes[at], &action, NULL);
#endif
  }
}
