/* The allocators of a program in the site's C form: see driver.c. Each block ends in zeroes. */
#include <stdlib.h>
#include <string.h>

#define SLACK (2 * sizeof(char *))

#ifdef __cplusplus
extern "C" {
#endif

void *puri_malloc(size_t size) { return calloc(size + SLACK, 1); }

void *puri_calloc(size_t count, size_t size) { return puri_malloc(count * size); }

void *puri_realloc(void *old, size_t size) {
    char *block = (char *)realloc(old, size + SLACK);
    if (block) memset(block + size, 0, SLACK);
    return block;
}

#ifdef __cplusplus
}
#endif
