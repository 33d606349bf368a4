#include "base/error.h"

#include "base/writer.h"

_Static_assert(sizeof(ps_error) == 256, "ps_error is frozen");

void psi_set_error(ps_error *err, ps_status status, const char *format, ...)
{
    if (!err)
        return;
    /* Built aside, because an argument may be the old message. */
    ps_error fresh = {.status = status, .insn = PS_NO_INDEX, .offset = PS_NO_OFFSET};
    psi_writer w = psi_writer_to_string(fresh.message, sizeof fresh.message);
    va_list args;
    va_start(args, format);
    psi_vprint(&w, format, args);
    va_end(args);
    psi_writer_finish(&w);
    for (char *c = fresh.message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    *err = fresh;
}

const char *ps_status_name(ps_status status)
{
    static const char names[][20] = {"PS_SUCCESS",   "PS_E_ARG",         "PS_E_NOMEM",
                                     "PS_E_SPACE",   "PS_E_DECODE",      "PS_E_PARSE",
                                     "PS_E_NO_DATA", "PS_E_UNSUPPORTED", "PS_E_WRITE",
                                     "PS_E_LIMIT",   "PS_E_NOT_FOUND"};
    return status >= 0 && (size_t)status < PSI_COUNT(names) ? names[status] : "unknown status";
}
