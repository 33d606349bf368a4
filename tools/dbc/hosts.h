/* data/hosts.yaml. */
#ifndef DBC_HOSTS_H
#define DBC_HOSTS_H

#include "support.h"

/* Adds a psi_host to `hosts` for each range of models. */
void dbc_read_hosts(const char *path, psi_array *hosts);

#endif
