/* Stops a C, C++ or Rust program before its own code, and forks it for each run: see
 * ../unix/template.rs. It follows hook.c in one file, and compiles as C or C++.
 *
 * It finds the C library's calls by name, since a learner may have a global named `fork`. */
#ifdef __linux__
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef long Syscall(long, ...);
typedef int Fork(void);

#ifdef __GLIBC__
static Syscall *call;

/* Returns only in a copy. */
static void make_copies(long socket, int count, char **arguments) {
    static char request[4096];
    Fork *copy = (Fork *)dlsym(RTLD_NEXT, "fork");
    long length;
    call(SYS_write, socket, "", 1L);
    while ((length = call(SYS_read, socket, request, sizeof request)) > 0) {
        long id = copy();
        if (id == 0) {
            call(SYS_close, socket);
            call(SYS_setpgid, 0L, 0L);
            call(SYS_chdir, request);
            /* Each word after the folder takes the place of one of the last arguments. */
            for (long at = length - 2; at >= 0; at--) {
                if (!request[at]) arguments[--count] = request + at + 1;
            }
            return;
        }
        int status;
        struct rusage used;
        if (id < 0 || call(SYS_wait4, id, &status, 0L, &used) < 0) break;
        long long seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
        long long time = seconds * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        long long report[3] = {status, time, used.ru_maxrss};
        call(SYS_write, socket, report, sizeof report);
    }
    /* The judge takes this signal for trouble with the machine, and not for a crash. */
    call(SYS_kill, call(SYS_getpid), 9L);
}

/* It works far down the stack. What it leaves there differs from run to run, and a program's
 * uninitialised variables must not. */
static void make_copies_out_of_sight(long socket, int count, char **arguments) {
    char *volatile gap = (char *)__builtin_alloca(1 << 20);
    void (*volatile never_inlined)(long, int, char **) = make_copies;
    never_inlined(socket, count, arguments);
    (void)gap;
}
#endif

/* Only glibc gives a constructor the program's arguments. */
__attribute__((constructor(101))) static void wait_as_template(int count, char **arguments) {
    static const char name[] = "PURI_TEMPLATE=";
    for (char **variable = environ; *variable; variable++) {
        long socket = 0;
        unsigned at = 0;
        while (name[at] && (*variable)[at] == name[at]) at++;
        if (name[at]) continue;
        while ((*variable)[at]) socket = socket * 10 + (*variable)[at++] - '0';
        /* A program that this one starts must not wait too. */
        **variable = '_';
#ifdef __GLIBC__
        call = (Syscall *)dlsym(RTLD_NEXT, "syscall");
        make_copies_out_of_sight(socket, count, arguments);
#else
        ((Syscall *)dlsym(RTLD_NEXT, "syscall"))(SYS_close, socket);
        (void)count, (void)arguments;
#endif
    }
}
#endif
