/* From instantiation to release. No call order is enforced beyond what the results need: real
   hosts set inputs too early and parameters too late. */
#include "instance.h"

enum { ALIGNMENT = 64 };

const char *fmi2GetTypesPlatform(void) { return fmi2TypesPlatform; }
const char *fmi2GetVersion(void) { return fmi2Version; }

static void set_defaults(Instance *instance) {
    memcpy(instance->values, rotor.defaults, rotor.at.initial_inputs * sizeof(double));
    instance->progress = (Progress){.stop_time = __builtin_inf(),
                                    .phase = INITIALIZING,
                                    .start_settled = true,
                                    .start_stale = true,
                                    .results_stale = true};
}

/* One zeroed block holds the instance, its name, and its aligned arrays. */
static Instance *allocate(const Instance *settings) {
    size_t name_size = strlen(settings->name) + 1;
    size_t doubles = rotor.at.end + rotor.work_size + rotor.at.state + rotor.n_states;
    char *block = calloc(1, sizeof(Instance) + name_size + ALIGNMENT + doubles * sizeof(double));
    if (!block) return NULL;
    Instance *instance = memcpy(block, settings, sizeof(Instance));
    instance->name = memcpy(block + sizeof(Instance), settings->name, name_size);
    char *arrays = block + sizeof(Instance) + name_size;
    instance->values = (double *)(arrays + -(uintptr_t)arrays % ALIGNMENT);
    instance->work = instance->values + rotor.at.end;
    instance->spare = instance->work + rotor.work_size;
    return instance;
}

static fmi2Status check_request(const Instance *settings, fmi2String name, fmi2String guid) {
    if (!name || !guid) return fail_null(settings, "fmi2Instantiate");
    if (strcmp(guid, rotor.guid))
        return fail(settings, "modelDescription.xml is another FMU's: this binary has the GUID",
                    rotor.guid);
    bool exchange = settings->type == fmi2ModelExchange && rotor.model_exchange;
    if (!exchange && settings->type != fmi2CoSimulation)
        return fail(settings, "this FMU does not have that interface:", "use co-simulation");
    return fmi2OK;
}

fmi2Component fmi2Instantiate(fmi2String name, fmi2Type type, fmi2String guid,
                              fmi2String /* resources */, const fmi2CallbackFunctions *callbacks,
                              fmi2Boolean /* visible */, fmi2Boolean logging) {
    if (!callbacks) return NULL;
    Instance settings = {.logger = callbacks->logger,
                         .environment = callbacks->componentEnvironment,
                         .name = name ? name : "rotor",
                         .type = type};
    if (check_request(&settings, name, guid)) return NULL;
    settings.kernel = choose_kernel(&settings, logging);
    if (!settings.kernel) return NULL;
    Instance *instance = allocate(&settings);
    if (instance)
        set_defaults(instance);
    else
        fail(&settings, "fmi2Instantiate", "ran out of memory");
    return instance;
}

void fmi2FreeInstance(fmi2Component instance) { free(instance); }

fmi2Status fmi2SetDebugLogging(fmi2Component instance, fmi2Boolean /* on */, size_t count,
                               const fmi2String categories[]) {
    /* Past instantiation there are only errors to log, and those always are. */
    return instance && (categories || !count) ? fmi2OK : fail_null(instance, __func__);
}

fmi2Status fmi2SetupExperiment(fmi2Component component, fmi2Boolean /* has tolerance */,
                               fmi2Real /* tolerance */, fmi2Real start_time,
                               fmi2Boolean has_stop_time, fmi2Real stop_time) {
    Instance *instance = component;
    if (!instance) return fmi2Error;
    instance->progress.time = start_time;
    instance->progress.stop_time = has_stop_time ? stop_time : __builtin_inf();
    return fmi2OK;
}

fmi2Status fmi2EnterInitializationMode(fmi2Component component) {
    Instance *instance = component;
    if (instance && instance->progress.phase == INITIALIZING) return fmi2OK;
    return fail(instance, __func__, "needs fmi2Reset first");
}

fmi2Status fmi2ExitInitializationMode(fmi2Component component) {
    Instance *instance = component;
    if (!instance || instance->progress.phase != INITIALIZING)
        return fail(instance, __func__, "needs fmi2Reset first");
    if (prepare_results(instance)) return fmi2Error;
    memcpy(instance->values + rotor.at.initial_inputs, instance->values + rotor.at.inputs,
           rotor.n_inputs * sizeof(double));
    instance->progress.phase = RUNNING;
    return fmi2OK;
}

fmi2Status fmi2Terminate(fmi2Component component) {
    Instance *instance = component;
    if (!instance) return fmi2Error;
    instance->progress.phase = TERMINATED;
    return fmi2OK;
}

fmi2Status fmi2Reset(fmi2Component instance) {
    if (!instance) return fmi2Error;
    set_defaults(instance);
    return fmi2OK;
}
