/* Calls the site's C form, `char** solution(int** line, size_t rows, size_t columns)`, compiled as C
 * or C++. The input is standard input, and the answer goes, as JSON, to the file that the first
 * argument names.
 *
 * That form returns no count of rows, as the site knows how many to expect. So the learner's blocks
 * get zeroes after their end, and the picture ends at the first null or empty row. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <cstdlib>
#include <iostream>
#endif

#define PURI_SLACK (2 * sizeof(char *))

void *puri_malloc(size_t size) { return calloc(size + PURI_SLACK, 1); }

void *puri_realloc(void *old, size_t size) {
    char *block = (char *)realloc(old, size + PURI_SLACK);
    if (block) memset(block + size, 0, PURI_SLACK);
    return block;
}

static char **puri_call(int **line, size_t rows);

int main(int count, char **arguments) {
    int **line = NULL, read[3];
    size_t rows = 0;
    while (scanf("%*[^0-9-]%d,%d,%d", &read[0], &read[1], &read[2]) == 3) {
        line = (int **)realloc(line, (rows + 1) * sizeof *line);
        line[rows++] = (int *)memcpy(malloc(sizeof read), read, sizeof read);
    }
    char **answer = puri_call(line, rows);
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
#define malloc(size) puri_malloc(size)
#define calloc(count, size) puri_malloc((size_t)(count) * (size))
#define realloc(old, size) puri_realloc(old, size)
#ifdef __cplusplus
#include "learner.cpp"
#else
#include "learner.c"
#endif

static char **puri_call(int **line, size_t rows) { return solution(line, rows, 3); }
