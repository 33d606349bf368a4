/* portsim-measure: times code on this CPU. docs/measuring.md describes the method. */
#include "commands.h"
#include "common/terminal.h"
#include "input/input.h"

static int run_on_block(const session *run)
{
    const options *opts = run->opts;
    input_opts wanted = {.kind = INPUT_RAW, .path = opts->argument};
    if (opts->source == SOURCE_HEX)
        wanted = (input_opts){.kind = INPUT_HEX, .text = opts->argument};
    input *in;
    input_error err;
    if (input_open(&wanted, &in, &err) != PS_SUCCESS) {
        complain("%s", err.message);
        return EXIT_FAILED;
    }
    const input_region *code = input_region_at(in, 0);
    int status = EXIT_FAILED;
    if (input_region_count(in) > 1 || !code->bytes)
        complain("the input holds several regions; give one block, or a --batch");
    else if (opts->overlay_output)
        status = correct_instruction(run, code->bytes, code->size);
    else
        status = compare_block(run, code->bytes, code->size);
    input_close(in);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    terminal_start("portsim-measure");
    options opts;
    int status;
    if (!options_read(argv, &opts, &status))
        return terminal_finish(status);
    session run;
    status = EXIT_FAILED;
    if (session_open(&run, &opts))
        status = opts.source == SOURCE_BATCH ? compare_batch(&run) : run_on_block(&run);
    if (!session_close(&run))
        status = EXIT_FAILED;
    return terminal_finish(status);
}
