import Vitrine
import VitrineFiles
import VitrineScenes

/// Every variant of every input. One that is bad is reported, and the rest are still done.
@MainActor struct Workload {
    /// One picture's worth of work.
    @MainActor struct Job {
        let input: Input
        let variant: Variant
        let wantsFullContent: Bool

        var name: String { input.name + variant.suffix }

        func picture(of subject: any Subject) throws -> Stage.Picture {
            let stage = try subject.stage(overriding: variant.settings)
            let picture = try subject.naming { try stage.picture(wantsFullContent ? .fullContent : subject.extent) }
            Console.warn(picture.warnings, about: subject.name)
            return picture
        }

        func frames(of subject: any Subject) throws -> Stage.Frames {
            let stage = try subject.stage(overriding: variant.settings)
            let frames = try subject.naming { try stage.frames() }
            Console.warn(frames.warnings, about: subject.name)
            return frames
        }
    }

    /// Those of one input come together.
    var jobs: [Job]
    /// Whether every operand led to scenes.
    private(set) var status: ExitStatus = .success

    init(_ arguments: Arguments) throws {
        let variants = try Variant.all(from: arguments)
        var inputs: [Input] = []
        for operand in arguments.operands {
            do { inputs += try Input.all(in: operand) } catch { status = Console.fail(error) }
        }
        var seen: Set<String> = []
        jobs = inputs.filter { seen.insert(Files.portable($0.path)).inserted }.flatMap { input in
            variants.map { Job(input: input, variant: $0, wantsFullContent: arguments.has(Variant.fullContent)) }
        }
    }

    /// For each key that `claim` gives, the first input whose job gives it.
    func owners(_ claim: (Job) -> String) -> [String: String] {
        Dictionary(jobs.map { (claim($0), $0.input.identity) }) { first, _ in first }
    }

    /// Does every job. `body` must finish an input's work by its last job: see `run(_:then:onError:)`.
    func run(_ body: (Job, any Subject) throws -> Void) -> ExitStatus {
        run { job, subject in
            try body(job, subject)
            return true
        } then: { _, _ in
        }
    }

    /// Does every job, reading each input once. An error is told once too, though it fails every variant.
    ///
    /// For a Swift input, `body` is run in a process that does that input's jobs and no others. There it can print
    /// and write files, but all that comes back is its result, which `receive` is given in this process.
    func run<Answer: Codable>(
        _ body: (Job, any Subject) throws -> Answer, then receive: (Job, Answer) throws -> Void,
        onError: (Job, any Error) -> Void = { _, _ in }
    ) -> ExitStatus {
        var status = status
        var last: (identity: String, subject: Result<any Subject, any Error>, told: Set<String>)?
        for (number, job) in jobs.enumerated() {
            if jobs.count > 1 { Console.progress("\(number + 1) of \(jobs.count)") }
            if last?.identity != job.input.identity {
                last = (job.input.identity, Result { try job.input.read() }, [])
                Console.warn((try? last?.subject.get())?.warnings ?? [])
            }
            do {
                if let subject = try last?.subject.get() { try receive(job, body(job, subject)) }
            } catch {
                if last?.told.insert("\(error)").inserted == true { status = Console.fail(error) }
                onError(job, error)
            }
        }
        Console.progress("")
        return status
    }
}
