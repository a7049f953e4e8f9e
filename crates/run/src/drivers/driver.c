/* Calls the site's C form, `char** solution(int** line, size_t rows, size_t columns)`, compiled as C
 * or C++. The input is standard input, and the answer goes, as JSON, to the file that the first
 * argument names.
 *
 * That form returns no count of rows, as the site knows how many to expect. So the learner's blocks
 * get zeroes after their end (see allocators.c), and the picture ends at the first null or empty row. */
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#define PURI_C extern "C"
#else
#define PURI_C extern
#endif

#define PURI_QUOTE(prefix) #prefix
#define PURI_PREFIXED(prefix, name) __asm__(PURI_QUOTE(prefix) name)
#define PURI_SYMBOL(name) PURI_PREFIXED(__USER_LABEL_PREFIX__, name)

/* The allocators are renamed for the linker, not by macros, so that the learner's text and the
 * headers that it includes mean what they always do. */
PURI_C __typeof__(malloc) malloc PURI_SYMBOL("puri_malloc");
PURI_C __typeof__(calloc) calloc PURI_SYMBOL("puri_calloc");
PURI_C __typeof__(realloc) realloc PURI_SYMBOL("puri_realloc");

#ifdef __cplusplus
#include <cstdlib>
#include <cstring>
#include <iostream>
#endif

static char **puri_call(int **line, size_t rows);

int main(int count, char **arguments) {
    int **line = NULL, a, b, c;
    size_t rows = 0;
    while (scanf("%*[^0-9-]%d,%d,%d", &a, &b, &c) == 3) {
        int *row = (int *)malloc(3 * sizeof *row);
        row[0] = a, row[1] = b, row[2] = c;
        line = (int **)realloc(line, (rows + 1) * sizeof *line);
        line[rows++] = row;
    }
    /* The optimiser must not see that the rows are read past the size that was asked for. */
    char **volatile returned = puri_call(line, rows);
    char **answer = returned;
    FILE *out = fopen(arguments[count - 1], "w");
    if (!out) return 1;
    fputc('[', out);
    for (size_t row = 0; answer && answer[row] && answer[row][0]; row++) {
        fputs(row ? ", \"" : "\"", out);
        for (const unsigned char *at = (const unsigned char *)answer[row]; *at; at++) {
            if (*at == '.' || *at == '*') {
                fputc(*at, out);
            } else {
                fprintf(out, "\\u%04x", *at);
            }
        }
        fputc('"', out);
    }
    fputs("]\n", out);
    return fclose(out);
}

#define main puri_unused_main
#ifdef __cplusplus
#include "learner.cpp"
#else
#include "learner.c"
#endif

static char **puri_call(int **line, size_t rows) { return solution(line, rows, 3); }
