/* From --cpu, --model, --overlay and --database to CPU models. */
#ifndef TOOLS_COMMON_CPUS_H
#define TOOLS_COMMON_CPUS_H

#include <stdbool.h>

#include <portsim/uarch.h>

enum {
    CPU_OVERLAY_LIMIT = 16
};

/* All zeros means this machine's CPU. */
typedef struct cpu_request {
    const char *names;    /* "native", "all", or names between commas, each with any "+overlay" */
    const char *model;    /* "hardware", or the name of an overlay */
    const char *database; /* a YAML file: a core of its own, or else laid over each CPU */
    const char *overlays[CPU_OVERLAY_LIMIT];
    size_t overlay_count;
} cpu_request;

typedef struct cpu_entry {
    const ps_uarch *cpu;
    ps_uarch *parsed; /* the same, if it came from the database */
} cpu_entry;

typedef struct cpu_list {
    cpu_entry *items;
    size_t count;
} cpu_list;

/* Gives at least one CPU, or complains and leaves the list empty. "all" means those that the model
 * and overlays apply to. */
bool cpu_list_open(const cpu_request *request, cpu_list *list);
void cpu_list_close(cpu_list *list);

/* Whether `word` is in one of the lists that ps_uarch_text gives. */
bool cpu_lists_word(const ps_uarch *cpu, uint32_t what, const char *word);

#endif
