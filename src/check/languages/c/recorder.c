/* Logs a C or C++ program's lines and variables; see `recording.rs` for the log. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef COGWHEEL_ENTER
#include "recorder.h"
#endif

enum { MOST_VARIABLES = 512, LONGEST_VALUE = 1 << 16 };

static struct {
    const char *name, *first;
    cogwheel__shower show;
    long shape[4];
    int depth;
    unsigned long long logged;
} variables[MOST_VARIABLES];
static int count, depth, exits;
static long steps_left, bytes_left, length;
static char value[LONGEST_VALUE];
static FILE *file;
long cogwheel__width;

void cogwheel__write(const char *text) {
    while (*text && length < LONGEST_VALUE - 1) value[length++] = *text++;
}

void cogwheel__number(long long number) {
    char text[24];
    sprintf(text, "%ld", (long)number);
    cogwheel__write(text);
}

void cogwheel__letters(const char *letters, long size) {
    cogwheel__write("\"");
    for (long i = 0; i < size && i < 64; i++) {
        char text[8];
        int is_plain = letters[i] >= ' ' && letters[i] <= '~' && letters[i] != '"' && letters[i] != '\\';
        sprintf(text, is_plain ? "%c" : "\\u%04x", (unsigned char)letters[i]);
        cogwheel__write(text);
    }
    cogwheel__write("\"");
}

static void show_char(const void *at) { cogwheel__letters((const char *)at, 1); }
static void show_byte(const void *at) { cogwheel__number(*(const unsigned char *)at); }
static void show_short(const void *at) { cogwheel__number(*(const short *)at); }
static void show_int(const void *at) { cogwheel__number(*(const int *)at); }
static void show_long(const void *at) { cogwheel__number(*(const long long *)at); }

cogwheel__shower cogwheel__integer_shower(long size, int is_char) {
    return is_char ? show_char : size == 1 ? show_byte : size == 2 ? show_short : size == 4 ? show_int : size == 8 ? show_long : NULL;
}

static void show_array(cogwheel__shower show, const char *first, const long *shape, int dimensions) {
    if (dimensions == 0 || shape[0] == 0) {
        show(first);
        return;
    }
    cogwheel__write("[");
    for (long i = 0; i < shape[0] && i < cogwheel__width; i++) {
        cogwheel__write(i ? "," : "");
        show_array(show, first + i * shape[1], shape + 2, dimensions - 1);
    }
    cogwheel__write("]");
}

static int is_logging(void) {
    if (!file) {
        sscanf(getenv("COGWHEEL_RECORD"), "%ld %ld %ld %d", &cogwheel__width, &steps_left, &bytes_left, &exits);
        file = fopen("cogwheel-log.txt", "wb");
    }
    return steps_left >= 0 && bytes_left >= 0;
}

static void log_changes(void) {
    for (int i = 0; i < count && i < MOST_VARIABLES; i++) {
        /* A caller's variable may change through a pointer, but deep recursion must stay cheap. */
        if (!variables[i].show || (variables[i].depth > 2 && variables[i].depth < depth)) continue;
        length = 0;
        show_array(variables[i].show, variables[i].first, variables[i].shape, 2);
        unsigned long long hash = 1;
        for (long at = 0; at < length; at++) hash = (hash ^ value[at]) * 1099511628211ULL;
        value[length] = 0;
        if (hash != variables[i].logged) bytes_left -= fprintf(file, "=%d %s %s\n", variables[i].depth, variables[i].name, value);
        variables[i].logged = hash;
    }
}

/* It is flushed at once, since the next statement may crash. */
static void log_event(const char *format, int line) {
    int was_refused = errno == EACCES || errno == EPERM;
    if (!is_logging()) return;
    fputs(was_refused ? "x\n" : "", file);
    log_changes();
    fprintf(file, format, line);
    int is_full = --steps_left < 0 || bytes_left < 0;
    fputs(is_full ? "!\n" : "", file);
    fflush(file);
    if (is_full && exits) _Exit(0);
}

int cogwheel__at(int line) {
    log_event("%d\n", line);
    return 1;
}

int cogwheel__enter(void) {
    log_event(">\n", 0);
    return ++depth;
}

void cogwheel__leave(int *frame) {
    log_event("<\n", 0);
    depth = *frame - 1;
}

int cogwheel__see(const char *name, cogwheel__shower show, const void *first, long rows, long row, long items, long item) {
    long shape[4] = {rows, row, items, item};
    if (count < MOST_VARIABLES) {
        variables[count].name = name, variables[count].show = show, variables[count].first = (const char *)first;
        variables[count].depth = depth, variables[count].logged = 0;
        memcpy(variables[count].shape, shape, sizeof shape);
    }
    return count++;
}

void cogwheel__forget(int *place) {
    if (is_logging() && *place < MOST_VARIABLES) {
        log_changes();
        fprintf(file, "=%d %s null\n", variables[*place].depth, variables[*place].name);
    }
    count = *place;
}
