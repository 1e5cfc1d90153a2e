#include <cxxabi.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <exception>
#include <new>
#include <string>
#include <typeinfo>

#include "languages/cpp/runtime/runtime.hpp"

namespace srmjudge::runtime {
namespace {

std::uintptr_t stack_top = 0;
std::uintptr_t stack_bytes = 0;

std::string text_of_current_exception() {
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        return "a negative or impossible array length";
    } catch (const std::bad_alloc&) {
        fail(AnswerTag::OutOfMemory, "asked for more memory than can be allocated (std::bad_alloc)");
    } catch (const std::exception& error) {
        return error.what();
    } catch (const char* text) {
        return text;
    } catch (const std::string& text) {
        return text;
    } catch (int number) {
        return std::to_string(number);
    } catch (...) {
        return "";
    }
}

void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) {
        fail(AnswerTag::Crashed, "std::terminate was called, as when a thread is not joined");
    }
    const std::string text = text_of_current_exception();
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    if (*type == typeid(std::string)) name = "std::string";
    fail(AnswerTag::Crashed, std::string("uncaught exception ") + (name != nullptr ? name : type->name()) +
                                 (text.empty() ? "" : ": ") + text);
}

std::uintptr_t stack_pointer([[maybe_unused]] const ucontext_t& context) {
#if defined(__x86_64__)
    return context.uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
    return context.uc_mcontext.sp;
#else
    return stack_top;
#endif
}

/// Large frames that are barely touched can use up the stack with little memory resident.
bool is_stack_overflow(const siginfo_t& fault, const ucontext_t& context) {
    constexpr std::uintptr_t kSlack = 1 << 20;
    const std::uintptr_t pointer = stack_pointer(context);
    const auto address = reinterpret_cast<std::uintptr_t>(fault.si_addr);
    return pointer < stack_top - stack_bytes + kSlack && address + kSlack > pointer && address < stack_top;
}

void on_signal(int signal, siginfo_t* fault, void* context) {
    // Only the first thread has the alternate stack, and only its stack's bounds are known.
    if (signal == SIGSEGV && gettid() == getpid() &&
        is_stack_overflow(*fault, *static_cast<ucontext_t*>(context))) {
        fail(AnswerTag::OutOfStack, "");
    }
    flush_prints();
    raise(signal);  // The handler has been reset, so this ends the process with the original cause.
}

}  // namespace

void report_exceptions() {
    std::set_terminate(on_terminate);
}

void report_signals() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_bytes = limit.rlim_cur;

    static std::array<char, 1 << 17> handler_stack;
    const stack_t alternate{.ss_sp = handler_stack.data(), .ss_flags = 0, .ss_size = handler_stack.size()};
    sigaltstack(&alternate, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU}) {
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace srmjudge::runtime

/// Takes the place of the C library's, which only prints.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[noreturn]] void __assert_fail(const char* condition, const char* file, unsigned line,
                                           const char* /*function*/) noexcept {
    std::array<char, 1024> cause{};
    std::snprintf(cause.data(), cause.size(), "assertion failed at %s:%u: %s", basename(file), line,
                  condition);
    srmjudge::runtime::fail(srmjudge::AnswerTag::Crashed, cause.data());
}
