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

        func picture(of scene: Scene) throws -> Stage.Picture {
            let stage = try scene.stage(overriding: variant.settings)
            let picture = try scene.naming { try stage.picture(wantsFullContent ? .fullContent : scene.extent) }
            Console.warn(picture.warnings, about: scene.name)
            return picture
        }

        func frames(of scene: Scene) throws -> Stage.Frames {
            let stage = try scene.stage(overriding: variant.settings)
            let frames = try scene.naming { try stage.frames() }
            Console.warn(frames.warnings, about: scene.name)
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

    /// Reads each scene once. An error is told once too, though it fails every variant.
    func run(_ body: (Job, Scene) throws -> Void, onError: (Job, any Error) -> Void = { _, _ in }) -> ExitStatus {
        var status = status
        var last: (path: String, scene: Result<Scene, any Error>, told: Set<String>)?
        for (number, job) in jobs.enumerated() {
            if jobs.count > 1 { Console.progress("\(number + 1) of \(jobs.count)") }
            if last?.path != job.input.path {
                last = (job.input.path, Result { try job.input.read() }, [])
                Console.warn((try? last?.scene.get())?.warnings ?? [])
            }
            do {
                if let scene = try last?.scene.get() { try body(job, scene) }
            } catch {
                if last?.told.insert("\(error)").inserted == true { status = Console.fail(error) }
                onError(job, error)
            }
        }
        Console.progress("")
        return status
    }
}
