/* Memory, files and failure in the database compiler, which stops at the first fault. */
#ifndef DBC_SUPPORT_H
#define DBC_SUPPORT_H

#include "yaml/pool.h"
#include "yaml/reader.h"

/* Never refuses. What it gave is freed when the program exits. */
extern const ps_allocator dbc_allocator;

_Noreturn void dbc_fail(const char *format, ...) PSI_PRINTF(1, 2);
/* Stops with the message of the reader that failed. */
_Noreturn void dbc_stop(void);

static inline void dbc_check(bool succeeded)
{
    if (!succeeded)
        dbc_stop();
}

#define DBC_REJECT(r, at, ...) (psi_reader_fail(r, PS_E_PARSE, at, __VA_ARGS__), dbc_stop())

/* A loaded document whose format has been checked. */
psi_reader *dbc_read_file(const char *path);

/* psi_array_add and psi_pool_add, which cannot fail here. */
void *dbc_add(psi_array *array, size_t count, size_t item_size);
uint32_t dbc_keep(psi_pool *pool, const void *data, size_t n);
uint32_t dbc_keep_text(psi_pool *pool, const char *text);
/* Zeroed memory. */
void *dbc_new(size_t count, size_t item_size);

#endif
