/* Usage: dump [--compare FILE] SOURCE...
 *
 * Prints how each piece of the sources (see corpus.h) decodes, a line each, with `-` for one that
 * does not. With --compare it prints only the lines that differ from FILE, which another build
 * wrote, where both decode. So Capstone 4 and 5 are shown to agree by:
 *
 *     build4/tests/decode/dump generated libc.so.6 > four.txt
 *     build5/tests/decode/dump --compare four.txt generated libc.so.6
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <portsim/decode.h>

#include "corpus.h"

typedef struct run {
    ps_load_opts opts;
    ps_block *block;
    FILE *other;
    size_t compared, differences;
} run;

static void compare_line(run *r, const char *ours)
{
    char theirs[512];
    if (!fgets(theirs, sizeof theirs, r->other)) {
        r->differences++;
        return;
    }
    if (strstr(ours, "\t-\n") || strstr(theirs, "\t-\n"))
        return;
    r->compared++;
    if (strcmp(ours, theirs) != 0) {
        r->differences++;
        printf("< %s> %s", theirs, ours);
    }
}

static void visit(void *user, const uint8_t *code, size_t n)
{
    run *r = user;
    char line[512];
    int used = 0;
    for (size_t i = 0; i < n; i++)
        used += snprintf(line + used, sizeof line - used, "%02x", code[i]);
    const ps_form *form =
        ps_block_load(r->block, code, n, &r->opts, NULL) ? NULL : ps_block_insn_form(r->block, 0);
    char text[160];
    ps_block_insn_text(r->block, 0, PS_SYNTAX_INTEL, text, sizeof text);
    if (form)
        snprintf(line + used, sizeof line - used, "\t%s\t%s\n", ps_form_name(form), text);
    else
        snprintf(line + used, sizeof line - used, "\t-\n");
    if (r->other)
        compare_line(r, line);
    else
        fputs(line, stdout);
}

int main(int argc, char **argv)
{
    run r = {.opts = {.size = sizeof r.opts}};
    int first = 1;
    if (argc > 2 && strcmp(argv[1], "--compare") == 0) {
        r.other = fopen(argv[2], "r");
        first = 3;
        if (!r.other) {
            perror(argv[2]);
            return EXIT_FAILURE;
        }
    }
    r.block = ps_block_new(NULL);
    bool passed = r.block && ps_decoder_new(NULL, &r.opts.decoder, NULL) == PS_SUCCESS;
    for (int i = first; passed && i < argc; i++)
        if (!corpus_visit_insns(argv[i], false, visit, &r))
            fprintf(stderr, "%s was not found, and is left out\n", argv[i]);
    if (r.other) {
        printf("%zu instructions compared, %zu differences\n", r.compared, r.differences);
        passed = r.compared && !r.differences && fgetc(r.other) == EOF;
        fclose(r.other);
    }
    ps_decoder_free(r.opts.decoder);
    ps_block_free(r.block);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
