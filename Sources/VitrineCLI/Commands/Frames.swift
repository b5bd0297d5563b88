extension Command {
    static let frames: Command = Command(
        name: "frames", operands: "INPUT...", operandCount: 1...Int.max,
        summary: "Print the frame of every cell, supplementary view and decoration.", options: [.json] + Variant.options
    ) { arguments in
        let workload = try Workload(arguments)
        return workload.run { job, subject in
            let frames = try job.frames(of: subject)
            let heading = workload.jobs.count > 1 ? "\(job.name)\n" : ""
            try Console.print(arguments.has(.json) ? frames.json(name: job.name) : heading + frames.description)
        }
    }
}
