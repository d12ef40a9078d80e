/* Lazy evaluation. A set only marks what is stale; the next get or step derives it. Parameters
   that arrive after initialization, as OpenModelica's do, therefore count in full. */
#include "instance.h"

fmi2Status run(Instance *instance, int operation, size_t inputs, double dt) {
    double *values = instance->values;
    int64_t status = instance->kernel(
        operation, rotor.constants, values + rotor.at.parameters, values + inputs,
        values + rotor.at.state, values + rotor.at.rates, values + rotor.at.outputs,
        instance->work, dt);
    instance->progress.results_stale = status || operation == SETTLE;
    if (!status) return fmi2OK;
    const Message *message = rotor.messages;
    while (message->text && message->status != status) message++;
    return fail(instance, operation == SETTLE ? "cannot start settled:" : "",
                message->text ? message->text : "the kernels failed");
}

[[gnu::noinline]] static fmi2Status derive_start_state(Instance *instance) {
    Progress *progress = &instance->progress;
    double *values = instance->values, *state = values + rotor.at.state;
    memset(state, 0, (rotor.at.end - rotor.at.state) * sizeof(double));
    memcpy(state, values + rotor.at.starts, rotor.n_states * sizeof(double));
    progress->results_stale = true;
    size_t inputs = progress->phase == INITIALIZING ? rotor.at.inputs : rotor.at.initial_inputs;
    if (progress->start_settled && run(instance, SETTLE, inputs, 0)) return fmi2Error;
    progress->start_stale = false;
    return fmi2OK;
}

inline fmi2Status prepare_state(Instance *instance) {
    return instance->progress.start_stale ? derive_start_state(instance) : fmi2OK;
}

inline fmi2Status prepare_results(Instance *instance) {
    if (prepare_state(instance)) return fmi2Error;
    return instance->progress.results_stale ? run(instance, EVALUATE, rotor.at.inputs, 0) : fmi2OK;
}

/* Marks what depends on a value of this role. */
void changed(Instance *instance, Role role) {
    Progress *progress = &instance->progress;
    progress->results_stale = true;
    if (progress->state_taken) return;
    if (role == PARAMETER || (role == INPUT && progress->phase == INITIALIZING))
        progress->start_stale = true;
}

/* Setting the value that is already there changes nothing, so a host may echo the start state. */
inline fmi2Status assign(Instance *instance, size_t slot, Role role, double value) {
    if (role == STATE && prepare_state(instance)) return fmi2Error;
    if (!memcmp(&instance->values[slot], &value, sizeof value)) return fmi2OK;
    instance->values[slot] = value;
    if (role == STATE) instance->progress.state_taken = true;
    changed(instance, role);
    return fmi2OK;
}
