/* Copying structs that may grow between releases. */
#ifndef PSI_BASE_SIZED_H
#define PSI_BASE_SIZED_H

#include <portsim/base.h>

/* Copies a caller's struct that starts with `size` and `flags` into `ours`; NULL gives zeros.
 * `type` names it in a message. */
ps_status psi_copy_in(void *ours, size_t our_size, const void *theirs, uint32_t known_flags,
                      const char *type, ps_error *err);

/* Copies a record to the caller, cut or zero-filled. Fails with PS_E_ARG if `theirs` is NULL. */
ps_status psi_copy_out(void *theirs, size_t their_size, const void *ours, size_t our_size);

#endif
