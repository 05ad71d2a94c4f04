// Tells the thread sanitizer of the order that Qt keeps between threads. An uninstrumented Qt locks with
// futexes, which the sanitizer cannot see, so all that a job is handed would be taken for a race. The tsan
// preset compiles this file without instrumentation, and links it in the place of these functions of Qt's.

#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

template <class Function>
Function* nextNamed(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace

// These functions and their mangled names are those of Qt 6.4. Later versions declare them differently.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

namespace {

/// A queued call that comes after all that its sender did before.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(&act), call_(call) { __tsan_release(this); }

private:
    static void act(int what, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*same*/)
    {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (what == Call) {
            self->call_->call(receiver, arguments);
            __tsan_release(self);
            __tsan_release(receiver);
        } else if (what == Destroy) {
            self->call_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* call_;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    const auto job = std::make_shared<std::function<void()>>(std::move(functionToRun));
    QRunnable* ordered = QRunnable::create([job, this] {
        __tsan_acquire(job.get());
        std::exchange(*job, {})();
        __tsan_release(this);
    });
    __tsan_release(job.get());
    start(ordered, priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = nextNamed<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    const bool isSent = nextNamed<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new OrderedCall(slot), type, ret);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(object);
    return isSent;
}

#endif

// QProcess starts a child in the parent's memory. The sanitizer takes that for a fork, and would then give up
// on the parent.
extern "C" int clone(int (*fn)(void*), void* stack, int flags, void* arg, ...) noexcept
{
    va_list rest;
    va_start(rest, arg);
    int* const handle = va_arg(rest, int*);
    va_end(rest);
    return nextNamed<decltype(clone)>("__clone")(fn, stack, flags & ~CLONE_VM, arg, handle, nullptr, nullptr);
}

// What Qt's own code allocates and copies is out of the sanitizer's sight too.
extern "C" const char* __tsan_default_options() // NOLINT(bugprone-reserved-identifier)
{
    return "halt_on_error=1 ignore_noninstrumented_modules=1";
}
