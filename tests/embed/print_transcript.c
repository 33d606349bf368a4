/* Prints every report of some seeded blocks on every core, for comparing builds and machines. It
 * needs only the core archive. */
#include <stdlib.h>

#include <portsim/file.h>

#include "transcript.h"

enum {
    BLOCKS_PER_CORE = 4
};

int main(void)
{
    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    choices from = seeded_choices(1);
    ps_error err = {.message = "a block could not be built"};
    int failed = 0;
    for (uint32_t i = 0; !failed && i < BLOCKS_PER_CORE * ps_uarch_count(); i++) {
        const ps_uarch *cpu = ps_uarch_at(i / BLOCKS_PER_CORE);
        ps_block_truncate(block, 0);
        failed = choose_block(&from, cpu, 1 + choose(&from, 24), block) ||
                 transcribe(cpu, block, result, ps_write_file, stdout, &err);
    }
    if (failed)
        fprintf(stderr, "print_transcript: %s\n", err.message);
    ps_result_free(result);
    ps_block_free(block);
    return failed || fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
