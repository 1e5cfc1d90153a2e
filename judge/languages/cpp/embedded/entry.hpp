// The one symbol that a solution's program exports.
extern "C" __attribute__((visibility("default"))) void srmjudge_entry(
    const srmjudge_driver::Services* services) {
    srmjudge_driver::services = services;
    const srmjudge_driver::Zeroed memory = {__alignof__(srmjudge_class)};
    srmjudge_driver::srmjudge_call(::new (memory) srmjudge_class, srmjudge_driver::read_length());
}
