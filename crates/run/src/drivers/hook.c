/* Linked into every C, C++ and Rust program, in front of the C library's calls that open a file.
 * It asks the judge which file a name stands for: see ../files/mod.rs. It compiles as C or C++.
 *
 * It talks through stdio, since learners have their own globals named `read`, `write` and `close`. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __cplusplus
#include <cstddef> /* A compiler that lacks its C++ library fails here, not in the learner's file. */
#endif

#define QUOTE(prefix) #prefix
#define PREFIXED(prefix, name) __asm__(QUOTE(prefix) name)
#define SYMBOL(name) PREFIXED(__USER_LABEL_PREFIX__, name)

enum { LONGEST_PATH = 4096 };

typedef FILE *Fopen(const char *, const char *);
typedef FILE *Freopen(const char *, const char *, FILE *);
typedef int Open(const char *, int, ...);

static FILE *open_pipe(const char *slot, const char *name, const char *mode) {
    char path[LONGEST_PATH];
    snprintf(path, sizeof path, "%s/%s", slot, name);
    return ((Fopen *)dlsym(RTLD_NEXT, "fopen"))(path, mode);
}

static int ask(const char *slot, char access, const char *name) {
    char folder[LONGEST_PATH];
    if (!getcwd(folder, sizeof folder)) return EOF;
    FILE *answers = open_pipe(slot, "answers", "r");
    if (!answers) return EOF;
    int answer = EOF;
    FILE *questions = open_pipe(slot, "questions", "w");
    if (questions) {
        fprintf(questions, "%c\t0\t%s\t%s%c", access, folder, name, 0);
        fclose(questions);
        /* A buffer could take another thread's answer too. */
        setvbuf(answers, NULL, _IONBF, 0);
        answer = fgetc(answers);
    }
    fclose(answers);
    return answer;
}

/* The file to open for `name`: that name itself, or one that is built in `buffer`. */
static const char *route(const char *name, char access, char *buffer) {
    /* A program may reopen its log for every line, which is not worth a question each time. */
    static __thread char last_written[256];
    const char *slot = getenv("PURI_SLOT");
    if (!slot || !name || (access == 'w' && !strcmp(name, last_written))) return name;
    int answer = ask(slot, access, name);
    if (answer == 'i' || answer == 'o') {
        snprintf(buffer, LONGEST_PATH, "%s/%s", slot, answer == 'i' ? "stdin" : "output");
        return buffer;
    }
    if (access == 'w') snprintf(last_written, sizeof last_written, "%s", name);
    return name;
}

#define HOOK_FOPEN(symbol)                                                                         \
    FILE *puri_##symbol(const char *name, const char *mode) SYMBOL(#symbol);                       \
    FILE *puri_##symbol(const char *name, const char *mode) {                                      \
        char buffer[LONGEST_PATH];                                                                 \
        name = route(name, mode[0] == 'r' ? 'r' : 'w', buffer);                                    \
        return ((Fopen *)dlsym(RTLD_NEXT, #symbol))(name, mode);                                   \
    }

#define HOOK_FREOPEN(symbol)                                                                       \
    FILE *puri_##symbol(const char *name, const char *mode, FILE *stream) SYMBOL(#symbol);         \
    FILE *puri_##symbol(const char *name, const char *mode, FILE *stream) {                        \
        char buffer[LONGEST_PATH];                                                                 \
        name = route(name, mode[0] == 'r' ? 'r' : stream == stdout ? 's' : 'w', buffer);           \
        return ((Freopen *)dlsym(RTLD_NEXT, #symbol))(name, mode, stream);                         \
    }

/* This one is weak, so that it gives way to a learner's own global named `open`. */
#define HOOK_OPEN(symbol)                                                                          \
    int puri_##symbol(const char *name, int flags, ...) SYMBOL(#symbol) __attribute__((weak));     \
    int puri_##symbol(const char *name, int flags, ...) {                                          \
        char buffer[LONGEST_PATH];                                                                 \
        va_list rest;                                                                              \
        va_start(rest, flags);                                                                     \
        int permissions = va_arg(rest, int);                                                       \
        va_end(rest);                                                                              \
        if (!(flags & O_DIRECTORY)) {                                                              \
            name = route(name, flags & (O_WRONLY | O_CREAT | O_TRUNC) ? 'w' : 'r', buffer);        \
        }                                                                                          \
        return ((Open *)dlsym(RTLD_NEXT, #symbol))(name, flags, permissions);                      \
    }

HOOK_FOPEN(fopen)
HOOK_FREOPEN(freopen)
HOOK_OPEN(open)
#ifdef __GLIBC__
HOOK_FOPEN(fopen64)
HOOK_FREOPEN(freopen64)
HOOK_OPEN(open64)
#endif
