// Calls the solution's function on stdin, and writes the result to OUTPUT_PATH. A type is one of
// the letters i, l, d, b and s, inside `depth` lists.

// All this comes first, so that the solution's macros cannot disturb it.
#include <stdio.h>
#include <stdlib.h>

static int judge_peek(void) { return ungetc(getchar(), stdin); }

static size_t judge_size(char type, int depth) {
    if (depth > 0 || type == 's') return sizeof(void *);
    return type == 'i' ? sizeof(int) : type == 'b' ? sizeof(_Bool) : 8;
}

// Makes room for item `count`, in a block that doubles.
static char *judge_grow(char *block, size_t count, size_t size) {
    return count & (count - 1) ? block : realloc(block, (2 * count + 2) * size);
}

// `sizes` gets the length of the lists at each level.
static void judge_read(void *into, char type, int depth, size_t *sizes) {
    char *block = judge_grow(NULL, 0, 8), word[400];
    size_t count = 0, size = judge_size(type, depth - 1);
    if (depth > 0) {
        while (getchar() != '[') {}
        for (; judge_peek() != ']'; count++) {
            block = judge_grow(block, count, size);
            judge_read(block + count * size, type, depth - 1, sizes + 1);
            if (judge_peek() == ',') getchar();
        }
        getchar();
        *sizes = count;
        *(void **)into = block;
    } else if (type == 's') {
        while (getchar() != '"') {}
        for (int c = getchar(); c != '"'; c = getchar()) {
            if (c == '\\' && (c = getchar()) == 'u' && scanf("%4x", (unsigned *)&c) != 1) abort();
            block = judge_grow(block, count, 1);
            block[count++] = (char)c;
        }
        block[count] = 0;
        *(void **)into = block;
    } else {
        free(block);
        if (scanf(" %399[^],\n]", word) != 1) abort();
        if (type == 'i') *(int *)into = atoi(word);
        if (type == 'l') *(long long *)into = atoll(word);
        if (type == 'd') *(double *)into = atof(word);
        if (type == 'b') *(_Bool *)into = word[0] == 't';
    }
}

// Without `counts`, each list is as long as its twin in the expected answer, which is on stdin.
static void judge_write(FILE *out, void *from, char type, int depth, int *counts) {
    if (depth > 0) {
        while (!counts && judge_peek() != EOF && getchar() != '[') {}
        fputc('[', out);
        for (int at = 0; counts ? at < *counts : judge_peek() != ']' && judge_peek() != EOF; at++) {
            if (at > 0) fputc(',', out);
            judge_write(out, *(char **)from + at * judge_size(type, depth - 1), type, depth - 1, counts ? counts + 1 : 0);
            if (!counts && judge_peek() == ',') getchar();
        }
        if (!counts) getchar();
        fputc(']', out);
        return;
    }
    long long skipped;
    if (!counts) judge_read(&skipped, type, 0, 0);
    if (type == 'i') fprintf(out, "%d", *(int *)from);
    if (type == 'l') fprintf(out, "%lld", *(long long *)from);
    if (type == 'd') fprintf(out, "%.17g", *(double *)from);
    if (type == 'b') fputs(*(_Bool *)from ? "true" : "false", out);
    if (type == 's') {
        fputc('"', out);
        for (unsigned char *c = *(unsigned char **)from; *c; c++) {
            fprintf(out, *c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
        }
        fputc('"', out);
    }
}

static void judge_answer(void *result, char type, int depth, int *counts) {
    FILE *out = fopen(getenv("OUTPUT_PATH"), "wb");
    judge_write(out, result, type, depth, counts);
    fputc('\n', out);
    fclose(out);
}

static void judge_run(void);
int main(void) { judge_run(); }

#define main judge_unused_main
#include "solution.c"

static void judge_run(void) {
// CALL
}
