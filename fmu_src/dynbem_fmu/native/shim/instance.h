/* An instance, and what the files of the shim share. There is no global that changes. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "fmi2Functions.h"
#include "rotor.h"

/* `run` of dynbem/kernels/interface.py. */
typedef int64_t Kernel(int64_t operation, const double *constants, const double *parameters,
                       const double *inputs, double *state, double *rates, double *outputs,
                       double *work, double dt);

typedef enum { INITIALIZING, RUNNING, TERMINATED } Phase;

/* With `values`, all that an instance remembers. It has no padding, as it is serialized. */
typedef struct {
    double time, stop_time;
    int32_t phase;
    bool start_settled;
    bool start_stale;   /* the start state must be derived again before it is used */
    bool state_taken;   /* a step or the host has moved the state on from its start */
    bool results_stale; /* outputs and rates must be evaluated before they are read */
} Progress;

typedef struct {
    fmi2CallbackLogger logger;
    fmi2ComponentEnvironment environment;
    const char *name;
    fmi2Type type;
    Kernel *kernel;
    Progress progress;
    double *values; /* the regions of Rotor.at */
    double *work;
    double *spare; /* room for `values` as far as the last named state */
} Instance;

/* log.c. Each logs "subject reason", and returns fmi2Error. The instance may be NULL. */
fmi2Status fail(const Instance *, const char *subject, const char *reason);
fmi2Status fail_reference(const Instance *, unsigned reference, const char *reason);
fmi2Status fail_null(const Instance *, const char *function);
void note(const Instance *, const char *subject, const char *text);

/* cpu.c. NULL, with a logged reason, if DYNBEM_ISA asks for what cannot be had. */
Kernel *choose_kernel(const Instance *, bool verbose);

/* evaluate.c */
fmi2Status run(Instance *, int operation, size_t inputs, double dt);
fmi2Status prepare_state(Instance *);
fmi2Status prepare_results(Instance *);
void changed(Instance *, Role);
fmi2Status assign(Instance *, size_t slot, Role, double value);

/* variables.c. NULL, with a logged reason, if there is no such Real. */
const Variable *find_real(const Instance *, fmi2ValueReference);

static inline bool is_finite(double x) { return __builtin_isfinite(x); }
