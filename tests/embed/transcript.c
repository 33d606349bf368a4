#include "transcript.h"

ps_status transcribe_result(const ps_result *result, ps_write_fn write, void *user, ps_error *err)
{
    uint32_t last = ps_result_event_count(result) ? PS_FORMAT_IACA_TRACE : PS_FORMAT_IACA_30;
    ps_status status = PS_SUCCESS;
    for (uint32_t format = PS_FORMAT_TEXT; !status && format <= last; format++) {
        ps_report_opts opts = {.size = sizeof opts, .format = format};
        status = ps_report(result, &opts, write, user, err);
    }
    return status;
}

ps_status transcribe(const ps_uarch *cpu, const ps_block *block, ps_result *result,
                     ps_write_fn write, void *user, ps_error *err)
{
    ps_analyze_opts opts = {.size = sizeof opts, .trace_cycles = 10};
    for (opts.engine = PS_ENGINE_BOUNDS; opts.engine <= PS_ENGINE_SIMULATE; opts.engine++) {
        opts.flags = PS_ANALYZE_ADVICE | (opts.engine == PS_ENGINE_SIMULATE ? PS_ANALYZE_TRACE : 0);
        for (opts.mode = PS_MODE_LOOP; opts.mode <= PS_MODE_INDEPENDENT; opts.mode++) {
            ps_status status = ps_analyze(cpu, block, &opts, result, err);
            if (!status)
                status = transcribe_result(result, write, user, err);
            if (status)
                return status;
        }
    }
    return PS_SUCCESS;
}

int digest_text(void *user, const char *data, size_t n)
{
    uint64_t *digest = user;
    for (size_t i = 0; i < n; i++)
        *digest = (*digest ^ (uint8_t)data[i]) * UINT64_C(0x100000001b3);
    return 0;
}
