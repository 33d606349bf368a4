/* Reports. They use only the getters of result.h, so a caller can draw whatever they draw. */
#ifndef PORTSIM_REPORT_H
#define PORTSIM_REPORT_H

#include "result.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PS_FORMAT_TEXT = 0,
    PS_FORMAT_JSON = 1,
    PS_FORMAT_HTML = 2,
    PS_FORMAT_DOT = 3,
    PS_FORMAT_IACA_21 = 4,
    PS_FORMAT_IACA_22 = 5,
    PS_FORMAT_IACA_23 = 6,
    PS_FORMAT_IACA_30 = 7,
    PS_FORMAT_IACA_TRACE = 8
};

enum {
    PS_REPORT_BRIEF = 1 << 0 /**< Only the essentials; in IACA's layouts, its -reduceout. */
};

typedef struct ps_report_opts {
    uint32_t size, flags;
    uint32_t format;
    uint32_t reserved;
    const char *name; /**< The region's or file's name, or NULL. */
    const char *note; /**< One more remark to show, or NULL. */
} ps_report_opts;

/** Writes a report of `result` through `write`. Allocates nothing and ignores the locale.
 *  Fails with PS_E_ARG for an empty result, or PS_E_WRITE as soon as `write` does. */
PS_API ps_status ps_report(const ps_result *result, const ps_report_opts *opts, ps_write_fn write,
                           void *user, ps_error *err);

#ifdef __cplusplus
}
#endif

#endif
