// Calls the solution's function on stdin, and writes the result to OUTPUT_PATH. Each line of stdin
// is one argument, as JSON with no spaces.
//
// A value's type is given by a letter and a depth. The letter is i, l, d, b or s, for int, long
// long, double, bool or string. The depth is the number of lists around it.

// All this comes first, so that the solution's macros cannot disturb it.
#include <stdio.h>
#include <stdlib.h>

static int judge_peek(void) { return ungetc(getchar(), stdin); }

static size_t judge_size(char type, int depth) {
    if (depth > 0 || type == 's') return sizeof(void *);
    if (type == 'i') return sizeof(int);
    if (type == 'b') return sizeof(_Bool);
    return type == 'l' ? sizeof(long long) : sizeof(double);
}

// Makes room for the item at `index`, and for one more. The block doubles each time that it grows.
static char *judge_grow(char *block, size_t index, size_t item_size) {
    int is_zero_or_power_of_two = (index & (index - 1)) == 0;
    return is_zero_or_power_of_two ? realloc(block, (2 * index + 2) * item_size) : block;
}

// Even an empty list or string gets a block, so that the solution never sees a null pointer.
static char *judge_new_block(void) { return judge_grow(NULL, 0, sizeof(long long)); }

static void judge_read_number_or_bool(void *into, char type) {
    char word[400];
    if (scanf(" %399[^],\n]", word) != 1) abort();
    if (type == 'i') *(int *)into = atoi(word);
    if (type == 'l') *(long long *)into = atoll(word);
    if (type == 'd') *(double *)into = atof(word);
    if (type == 'b') *(_Bool *)into = word[0] == 't';
}

// Reads what follows a backslash: either `u` and four hex digits, or the character itself.
static int judge_read_escaped(void) {
    int letter = getchar();
    if (letter != 'u') return letter;
    unsigned code;
    if (scanf("%4x", &code) != 1) abort();
    return (int)code;
}

static char *judge_read_string(void) {
    char *string = judge_new_block();
    size_t length = 0;
    while (getchar() != '"') {}
    for (int letter = getchar(); letter != '"'; letter = getchar()) {
        if (letter == '\\') letter = judge_read_escaped();
        string = judge_grow(string, length, 1);
        string[length++] = (char)letter;
    }
    string[length] = 0;
    return string;
}

static void judge_read(void *into, char type, int depth, size_t *lengths);

static char *judge_read_list(char type, int depth, size_t *lengths) {
    size_t item_size = judge_size(type, depth - 1);
    char *items = judge_new_block();
    size_t length = 0;
    while (getchar() != '[') {}
    while (judge_peek() != ']') {
        items = judge_grow(items, length, item_size);
        judge_read(items + length * item_size, type, depth - 1, lengths + 1);
        length++;
        if (judge_peek() == ',') getchar();
    }
    getchar();
    lengths[0] = length;
    return items;
}

// `lengths` receives the length of the lists at each level, from the outermost in.
static void judge_read(void *into, char type, int depth, size_t *lengths) {
    if (depth > 0) *(void **)into = judge_read_list(type, depth, lengths);
    else if (type == 's') *(void **)into = judge_read_string();
    else judge_read_number_or_bool(into, type);
}

static void judge_write_string(FILE *out, unsigned char *string) {
    fputc('"', out);
    for (unsigned char *letter = string; *letter; letter++) {
        int needs_escape = *letter < ' ' || *letter == '"' || *letter == '\\';
        fprintf(out, needs_escape ? "\\u%04x" : "%c", *letter);
    }
    fputc('"', out);
}

static void judge_write_scalar(FILE *out, void *from, char type) {
    if (type == 'i') fprintf(out, "%d", *(int *)from);
    if (type == 'l') fprintf(out, "%lld", *(long long *)from);
    if (type == 'd') fprintf(out, "%.17g", *(double *)from);
    if (type == 'b') fputs(*(_Bool *)from ? "true" : "false", out);
    if (type == 's') judge_write_string(out, *(unsigned char **)from);
}

// `lengths` holds the length of the lists at each level, as the solution reported them.
static void judge_write(FILE *out, void *from, char type, int depth, int *lengths) {
    if (depth == 0) {
        judge_write_scalar(out, from, type);
        return;
    }
    size_t item_size = judge_size(type, depth - 1);
    fputc('[', out);
    for (int index = 0; index < lengths[0]; index++) {
        if (index > 0) fputc(',', out);
        judge_write(out, *(char **)from + index * item_size, type, depth - 1, lengths + 1);
    }
    fputc(']', out);
}

// Some sites' functions report no lengths. The expected answer then follows the arguments on stdin,
// and each list is taken to be as long as the list in the same place there.
static void judge_write_like_expected(FILE *out, void *from, char type, int depth) {
    if (depth == 0) {
        long long skipped;
        judge_read(&skipped, type, 0, NULL);
        judge_write_scalar(out, from, type);
        return;
    }
    size_t item_size = judge_size(type, depth - 1);
    while (judge_peek() != EOF && getchar() != '[') {}
    fputc('[', out);
    for (int index = 0; judge_peek() != ']' && judge_peek() != EOF; index++) {
        if (index > 0) fputc(',', out);
        judge_write_like_expected(out, *(char **)from + index * item_size, type, depth - 1);
        if (judge_peek() == ',') getchar();
    }
    getchar();
    fputc(']', out);
}

// `lengths` is null if the function reports none.
static void judge_answer(void *result, char type, int depth, int *lengths) {
    FILE *out = fopen(getenv("OUTPUT_PATH"), "wb");
    if (lengths) judge_write(out, result, type, depth, lengths);
    else judge_write_like_expected(out, result, type, depth);
    fputc('\n', out);
    fclose(out);
}

static void judge_run(void);
int main(void) { judge_run(); }

// The solution may have a main of its own, for trying it out.
#define main judge_unused_main
#include "solution.c"

static void judge_run(void) {
// CALL
}
