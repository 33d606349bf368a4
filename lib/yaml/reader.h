/* A YAML document as a tree, and errors that point into it. */
#ifndef PSI_YAML_READER_H
#define PSI_YAML_READER_H

#include "base/compiler.h"
#include "base/memory.h"

enum {
    PSI_YAML_FORMAT = 1,
    PSI_YAML_MAX_BYTES = 16 << 20,
    PSI_YAML_MAX_NODES = 1 << 20,
    PSI_YAML_MAX_DEPTH = 16
};

typedef enum psi_node_kind {
    PSI_NODE_SCALAR,
    PSI_NODE_LIST,
    PSI_NODE_MAP
} psi_node_kind;

/* Nodes lie in document order. A map's children are its keys, which are scalars, each followed by
 * its value. */
typedef struct psi_node {
    const char *text; /* empty unless a scalar */
    uint32_t line, column;
    uint32_t span; /* nodes in this subtree, with itself */
    psi_node_kind kind;
} psi_node;

/* The caller sets the first three fields and zeroes the rest. Each function that takes a reader
 * returns false on failure, with the cause in `status` and `err`. */
typedef struct psi_reader {
    const ps_allocator *allocator;
    const char *source_name; /* may be NULL */
    ps_error *err;
    ps_status status;
    const psi_node *root;
    psi_array nodes, text;
} psi_reader;

bool psi_reader_load(psi_reader *r, const char *yaml, size_t n);
void psi_reader_free(psi_reader *r);

void psi_reader_fail(psi_reader *r, ps_status status, const psi_node *at, const char *format, ...)
    PSI_PRINTF(4, 5);

/* Expressions with the value false. */
#define PSI_REFUSE(r, status, at, ...) (psi_reader_fail(r, status, at, __VA_ARGS__), false)
#define PSI_REJECT(r, at, ...) PSI_REFUSE(r, PS_E_PARSE, at, __VA_ARGS__)
#define PSI_NO_MEMORY(r) PSI_REFUSE(r, PS_E_NOMEM, NULL, "out of memory")

static inline const psi_node *psi_node_after(const psi_node *node)
{
    return node + node->span;
}

#endif
