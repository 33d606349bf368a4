/* Filling in a ps_error. */
#ifndef PSI_BASE_ERROR_H
#define PSI_BASE_ERROR_H

#include <portsim/base.h>

#include "base/compiler.h"

/* Resets `err`, which may be NULL, to this status and message with no place. Control characters
 * in the message become `?`, since it may quote the user's input. */
void psi_set_error(ps_error *err, ps_status status, const char *format, ...) PSI_PRINTF(3, 4);

/* An expression with the value `status`: `return PSI_FAIL(err, PS_E_ARG, "...");` */
#define PSI_FAIL(err, status, ...) (psi_set_error(err, status, __VA_ARGS__), (ps_status)(status))
#define PSI_OUT_OF_MEMORY(err) PSI_FAIL(err, PS_E_NOMEM, "out of memory")

#endif
