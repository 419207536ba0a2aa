v1:
  keys:
    $schema: {types: [string]}
    agent.*.*: {types: [any]}
    agent.*.color: {types: [string], values: [primary, secondary, accent, success, warning, error, info]}
    agent.*.description: {types: [string]}
    agent.*.disable: {types: [boolean]}
    agent.*.hidden: {types: [boolean]}
    agent.*.maxSteps: {types: [integer]}
    agent.*.mode: {values: [subagent, primary, all]}
    agent.*.model: {types: [string]}
    agent.*.options: {types: [object]}
    agent.*.permission: {values: [ask, allow, deny]}
    agent.*.permission.*: {values: [ask, allow, deny]}
    agent.*.permission.*.*: {values: [ask, allow, deny]}
    agent.*.permission.doom_loop: {values: [ask, allow, deny]}
    agent.*.permission.question: {values: [ask, allow, deny]}
    agent.*.permission.todowrite: {values: [ask, allow, deny]}
    agent.*.permission.webfetch: {values: [ask, allow, deny]}
    agent.*.permission.websearch: {values: [ask, allow, deny]}
    agent.*.prompt: {types: [string]}
    agent.*.steps: {types: [integer]}
    agent.*.temperature: {types: [number]}
    agent.*.tools.*: {types: [boolean]}
    agent.*.top_p: {types: [number]}
    agent.*.variant: {types: [string]}
    attachment.image.auto_resize: {types: [boolean]}
    attachment.image.max_base64_bytes: {types: [integer]}
    attachment.image.max_height: {types: [integer]}
    attachment.image.max_width: {types: [integer]}
    autoshare: {types: [boolean]}
    autoupdate: {types: [boolean], values: [notify]}
    command.*.agent: {types: [string]}
    command.*.description: {types: [string]}
    command.*.model: {types: [string]}
    command.*.subtask: {types: [boolean]}
    command.*.template: {types: [string]}
    command.*.variant: {types: [string]}
    compaction.auto: {types: [boolean]}
    compaction.preserve_recent_tokens: {types: [integer]}
    compaction.prune: {types: [boolean]}
    compaction.reserved: {types: [integer]}
    compaction.tail_turns: {types: [integer]}
    default_agent: {types: [string]}
    disabled_providers.[]: {types: [string]}
    enabled_providers.[]: {types: [string]}
    enterprise.url: {types: [string]}
    experimental.batch_tool: {types: [boolean]}
    experimental.continue_loop_on_deny: {types: [boolean]}
    experimental.disable_paste_summary: {types: [boolean]}
    experimental.mcp_timeout: {types: [integer]}
    experimental.openTelemetry: {types: [boolean]}
    experimental.policies.[].action: {values: [provider.use]}
    experimental.policies.[].effect: {values: [allow, deny]}
    experimental.policies.[].resource: {types: [string]}
    experimental.primary_tools.[]: {types: [string]}
    formatter: {types: [boolean]}
    formatter.*.command.[]: {types: [string]}
    formatter.*.disabled: {types: [boolean]}
    formatter.*.environment.*: {types: [string]}
    formatter.*.extensions.[]: {types: [string]}
    instructions.[]: {types: [string]}
    layout: {values: [auto, stretch]}
    logLevel: {values: [DEBUG, INFO, WARN, ERROR]}
    lsp: {types: [boolean]}
    lsp.*.command.[]: {types: [string]}
    lsp.*.disabled: {values: [true], types: [boolean]}
    lsp.*.env.*: {types: [string]}
    lsp.*.extensions.[]: {types: [string]}
    lsp.*.initialization: {types: [object]}
    mcp.*.command.[]: {types: [string]}
    mcp.*.cwd: {types: [string]}
    mcp.*.enabled: {types: [boolean]}
    mcp.*.environment.*: {types: [string]}
    mcp.*.headers.*: {types: [string]}
    mcp.*.oauth: {values: [false]}
    mcp.*.oauth.callbackPort: {types: [integer]}
    mcp.*.oauth.clientId: {types: [string]}
    mcp.*.oauth.clientSecret: {types: [string]}
    mcp.*.oauth.redirectUri: {types: [string]}
    mcp.*.oauth.scope: {types: [string]}
    mcp.*.timeout: {types: [integer]}
    mcp.*.type: {values: [local, remote]}
    mcp.*.url: {types: [string]}
    mode.*.*: {types: [any]}
    mode.*.color: {types: [string], values: [primary, secondary, accent, success, warning, error, info]}
    mode.*.description: {types: [string]}
    mode.*.disable: {types: [boolean]}
    mode.*.hidden: {types: [boolean]}
    mode.*.maxSteps: {types: [integer]}
    mode.*.mode: {values: [subagent, primary, all]}
    mode.*.model: {types: [string]}
    mode.*.options: {types: [object]}
    mode.*.permission: {values: [ask, allow, deny]}
    mode.*.permission.*: {values: [ask, allow, deny]}
    mode.*.permission.*.*: {values: [ask, allow, deny]}
    mode.*.permission.doom_loop: {values: [ask, allow, deny]}
    mode.*.permission.question: {values: [ask, allow, deny]}
    mode.*.permission.todowrite: {values: [ask, allow, deny]}
    mode.*.permission.webfetch: {values: [ask, allow, deny]}
    mode.*.permission.websearch: {values: [ask, allow, deny]}
    mode.*.prompt: {types: [string]}
    mode.*.steps: {types: [integer]}
    mode.*.temperature: {types: [number]}
    mode.*.tools.*: {types: [boolean]}
    mode.*.top_p: {types: [number]}
    mode.*.variant: {types: [string]}
    model: {types: [string]}
    permission: {values: [ask, allow, deny]}
    permission.*: {values: [ask, allow, deny]}
    permission.*.*: {values: [ask, allow, deny]}
    permission.doom_loop: {values: [ask, allow, deny]}
    permission.question: {values: [ask, allow, deny]}
    permission.todowrite: {values: [ask, allow, deny]}
    permission.webfetch: {values: [ask, allow, deny]}
    permission.websearch: {values: [ask, allow, deny]}
    plugin.[]: {types: [string]}
    plugin.[].[]: {types: [string, object]}
    provider.*.api: {types: [string]}
    provider.*.blacklist.[]: {types: [string]}
    provider.*.env.[]: {types: [string]}
    provider.*.id: {types: [string]}
    provider.*.models.*.attachment: {types: [boolean]}
    provider.*.models.*.cost.cache_read: {types: [number]}
    provider.*.models.*.cost.cache_write: {types: [number]}
    provider.*.models.*.cost.context_over_200k.cache_read: {types: [number]}
    provider.*.models.*.cost.context_over_200k.cache_write: {types: [number]}
    provider.*.models.*.cost.context_over_200k.input: {types: [number]}
    provider.*.models.*.cost.context_over_200k.output: {types: [number]}
    provider.*.models.*.cost.input: {types: [number]}
    provider.*.models.*.cost.output: {types: [number]}
    provider.*.models.*.experimental: {types: [boolean]}
    provider.*.models.*.family: {types: [string]}
    provider.*.models.*.headers.*: {types: [string]}
    provider.*.models.*.id: {types: [string]}
    provider.*.models.*.interleaved: {types: [boolean, string], values: [reasoning, reasoning_content, reasoning_text]}
    provider.*.models.*.interleaved.field: {values: [reasoning, reasoning_content, reasoning_text], types: [string]}
    provider.*.models.*.limit.context: {types: [number]}
    provider.*.models.*.limit.input: {types: [number]}
    provider.*.models.*.limit.output: {types: [number]}
    provider.*.models.*.modalities.input.[]: {values: [text, audio, image, video, pdf]}
    provider.*.models.*.modalities.output.[]: {values: [text, audio, image, video, pdf]}
    provider.*.models.*.name: {types: [string]}
    provider.*.models.*.options: {types: [object]}
    provider.*.models.*.provider.api: {types: [string]}
    provider.*.models.*.provider.npm: {types: [string]}
    provider.*.models.*.reasoning: {types: [boolean]}
    provider.*.models.*.reasoning_options.[].max: {types: [number]}
    provider.*.models.*.reasoning_options.[].min: {types: [number]}
    provider.*.models.*.reasoning_options.[].type: {values: [effort, toggle, budget_tokens]}
    provider.*.models.*.reasoning_options.[].values.[]: {types: [string]}
    provider.*.models.*.release_date: {types: [string]}
    provider.*.models.*.status: {values: [alpha, beta, deprecated, active]}
    provider.*.models.*.temperature: {types: [boolean]}
    provider.*.models.*.tool_call: {types: [boolean]}
    provider.*.models.*.variants.*.*: {types: [any]}
    provider.*.models.*.variants.*.disabled: {types: [boolean]}
    provider.*.name: {types: [string]}
    provider.*.npm: {types: [string]}
    provider.*.options.*: {types: [any]}
    provider.*.options.apiKey: {types: [string]}
    provider.*.options.baseURL: {types: [string]}
    provider.*.options.chunkTimeout: {types: [integer], values: [false]}
    provider.*.options.enterpriseUrl: {types: [string]}
    provider.*.options.headerTimeout: {types: [integer], values: [false]}
    provider.*.options.setCacheKey: {types: [boolean]}
    provider.*.options.timeout: {types: [integer], values: [false]}
    provider.*.whitelist.[]: {types: [string]}
    reference.*: {types: [string]}
    reference.*.branch: {types: [string]}
    reference.*.description: {types: [string]}
    reference.*.hidden: {types: [boolean]}
    reference.*.path: {types: [string]}
    reference.*.repository: {types: [string]}
    references.*: {types: [string]}
    references.*.branch: {types: [string]}
    references.*.description: {types: [string]}
    references.*.hidden: {types: [boolean]}
    references.*.path: {types: [string]}
    references.*.repository: {types: [string]}
    server.cors.[]: {types: [string]}
    server.hostname: {types: [string]}
    server.mdns: {types: [boolean]}
    server.mdnsDomain: {types: [string]}
    server.port: {types: [integer]}
    share: {values: [manual, auto, disabled]}
    shell: {types: [string]}
    skills.paths.[]: {types: [string]}
    skills.urls.[]: {types: [string]}
    small_model: {types: [string]}
    snapshot: {types: [boolean]}
    subagent_depth: {types: [integer]}
    tool_output.max_bytes: {types: [integer]}
    tool_output.max_lines: {types: [integer]}
    tools.*: {types: [boolean]}
    username: {types: [string]}
    watcher.ignore.[]: {types: [string]}

v2:
  keys:
    $schema: {types: [string]}
    agents.*.color: {types: [string]}
    agents.*.description: {types: [string]}
    agents.*.disabled: {types: [boolean]}
    agents.*.hidden: {types: [boolean]}
    agents.*.mode: {values: [subagent, primary, all]}
    agents.*.model: {types: [string]}
    agents.*.model.model: {types: [string]}
    agents.*.model.providerID: {types: [string]}
    agents.*.model.variant: {types: [string]}
    agents.*.permissions.[].action: {types: [string]}
    agents.*.permissions.[].effect: {values: [allow, deny, ask]}
    agents.*.permissions.[].resource: {types: [string]}
    agents.*.request.body: {types: [object]}
    agents.*.request.headers.*: {types: [string]}
    agents.*.steps: {types: [integer]}
    agents.*.system: {types: [string]}
    commands.*.agent: {types: [string]}
    commands.*.description: {types: [string]}
    commands.*.model: {types: [string]}
    commands.*.model.model: {types: [string]}
    commands.*.model.providerID: {types: [string]}
    commands.*.model.variant: {types: [string]}
    commands.*.subagent: {types: [boolean]}
    commands.*.subtask: {types: [boolean]}
    commands.*.template: {types: [string]}
    compaction.auto: {types: [boolean]}
    compaction.buffer: {types: [string, integer]}
    compaction.keep.tokens: {types: [integer]}
    default_agent: {types: [string]}
    enterprise.url: {types: [string]}
    experimental.artifacts: {types: [boolean]}
    experimental.background_compaction: {types: [boolean]}
    experimental.image_generate: {types: [boolean]}
    experimental.image_generate.model: {types: [string]}
    experimental.image_generate.model.model: {types: [string]}
    experimental.image_generate.model.providerID: {types: [string]}
    experimental.image_generate.model.variant: {types: [string]}
    experimental.location_idle_timeout: {types: [string], values: [false]}
    experimental.media_blob: {types: [boolean]}
    experimental.policies.[].action: {values: [provider.use, tool.use, integration.connect, integration.use, mcp.use, skill.use, plugin.use]}
    experimental.policies.[].effect: {values: [allow, deny]}
    experimental.policies.[].resource: {types: [string]}
    experimental.portable_shell_scanner: {types: [boolean]}
    experimental.schedules: {types: [boolean]}
    experimental.subagent_depth: {types: [integer]}
    experimental.todo: {types: [boolean]}
    formatter: {types: [boolean]}
    formatter.*.command.[]: {types: [string]}
    formatter.*.disabled: {types: [boolean]}
    formatter.*.environment.*: {types: [string]}
    formatter.*.extensions.[]: {types: [string]}
    instructions.[]: {types: [string]}
    lsp: {types: [boolean]}
    lsp.*.command.[]: {types: [string]}
    lsp.*.disabled: {values: [true], types: [boolean]}
    lsp.*.env.*: {types: [string]}
    lsp.*.extensions.[]: {types: [string]}
    lsp.*.initialization: {types: [object]}
    mcp.servers.*.codemode: {types: [boolean]}
    mcp.servers.*.command.[]: {types: [string]}
    mcp.servers.*.cwd: {types: [string]}
    mcp.servers.*.disabled: {types: [boolean]}
    mcp.servers.*.environment.*: {types: [string]}
    mcp.servers.*.headers.*: {types: [string]}
    mcp.servers.*.oauth: {values: [false]}
    mcp.servers.*.oauth.auth_server_metadata_url: {types: [string]}
    mcp.servers.*.oauth.callback_port: {types: [integer]}
    mcp.servers.*.oauth.client_id: {types: [string]}
    mcp.servers.*.oauth.client_secret: {types: [string]}
    mcp.servers.*.oauth.redirect_uri: {types: [string]}
    mcp.servers.*.oauth.scope: {types: [string]}
    mcp.servers.*.protocol: {values: [legacy, auto, '2026-07-28']}
    mcp.servers.*.timeout.catalog: {types: [integer]}
    mcp.servers.*.timeout.execution: {types: [integer]}
    mcp.servers.*.timeout.startup: {types: [integer]}
    mcp.servers.*.type: {values: [local, remote]}
    mcp.servers.*.url: {types: [string]}
    mcp.timeout.catalog: {types: [integer]}
    mcp.timeout.execution: {types: [integer]}
    mcp.timeout.startup: {types: [integer]}
    media.image.auto_resize: {types: [boolean]}
    media.image.max_base64_bytes: {types: [integer]}
    media.image.max_height: {types: [integer]}
    media.image.max_width: {types: [integer]}
    model: {types: [string]}
    model.model: {types: [string]}
    model.providerID: {types: [string]}
    model.variant: {types: [string]}
    permissions.[].action: {types: [string]}
    permissions.[].effect: {values: [allow, deny, ask]}
    permissions.[].resource: {types: [string]}
    plugins.[]: {types: [string]}
    plugins.[].options: {types: [object]}
    plugins.[].package: {types: [string]}
    policies.[].action: {values: [provider.use, tool.use, integration.connect, integration.use, mcp.use, skill.use, plugin.use]}
    policies.[].effect: {values: [allow, deny]}
    policies.[].resource: {types: [string]}
    providers.*.body: {types: [object]}
    providers.*.canonical: {types: [string]}
    providers.*.compatibility.cacheFormat: {values: [anthropic, alibaba]}
    providers.*.compatibility.maxTokensField: {values: [max_completion_tokens, max_tokens]}
    providers.*.compatibility.mediaInput: {values: [assets, state, root]}
    providers.*.compatibility.reasoningField: {values: [reasoning, reasoning_content, reasoning_text], types: [string]}
    providers.*.compatibility.requireAssistantAfterTool: {types: [boolean]}
    providers.*.compatibility.requireFinishReason: {types: [boolean]}
    providers.*.compatibility.requireReasoning: {types: [boolean]}
    providers.*.compatibility.streamUsage: {types: [boolean]}
    providers.*.compatibility.supportsPromptCacheKey: {types: [boolean]}
    providers.*.env.[]: {types: [string]}
    providers.*.headers.*: {types: [string]}
    providers.*.models.*.body: {types: [object]}
    providers.*.models.*.capabilities.input.[]: {types: [string]}
    providers.*.models.*.capabilities.output.[]: {types: [string]}
    providers.*.models.*.capabilities.reasoning.budget.max: {types: [integer]}
    providers.*.models.*.capabilities.reasoning.budget.min: {types: [integer]}
    providers.*.models.*.capabilities.reasoning.effort.[]: {types: [string]}
    providers.*.models.*.capabilities.reasoning.supported: {values: [false, true]}
    providers.*.models.*.capabilities.reasoning.toggle: {types: [boolean]}
    providers.*.models.*.capabilities.temperature: {types: [boolean]}
    providers.*.models.*.capabilities.tools: {types: [boolean]}
    providers.*.models.*.compatibility.cacheFormat: {values: [anthropic, alibaba]}
    providers.*.models.*.compatibility.maxTokensField: {values: [max_completion_tokens, max_tokens]}
    providers.*.models.*.compatibility.mediaInput: {values: [assets, state, root]}
    providers.*.models.*.compatibility.reasoningField: {values: [reasoning, reasoning_content, reasoning_text], types: [string]}
    providers.*.models.*.compatibility.requireAssistantAfterTool: {types: [boolean]}
    providers.*.models.*.compatibility.requireFinishReason: {types: [boolean]}
    providers.*.models.*.compatibility.requireReasoning: {types: [boolean]}
    providers.*.models.*.compatibility.streamUsage: {types: [boolean]}
    providers.*.models.*.compatibility.supportsEffortUpdates: {types: [boolean]}
    providers.*.models.*.compatibility.supportsPromptCacheKey: {types: [boolean]}
    providers.*.models.*.compatibility.supportsThinkingBlockBinding: {types: [boolean]}
    providers.*.models.*.cost.[].cache.read: {types: [number]}
    providers.*.models.*.cost.[].cache.write: {types: [number]}
    providers.*.models.*.cost.[].input: {types: [number]}
    providers.*.models.*.cost.[].output: {types: [number]}
    providers.*.models.*.cost.[].tier.size: {types: [integer]}
    providers.*.models.*.cost.[].tier.type: {values: [context]}
    providers.*.models.*.cost.cache.read: {types: [number]}
    providers.*.models.*.cost.cache.write: {types: [number]}
    providers.*.models.*.cost.input: {types: [number]}
    providers.*.models.*.cost.output: {types: [number]}
    providers.*.models.*.cost.tier.size: {types: [integer]}
    providers.*.models.*.cost.tier.type: {values: [context]}
    providers.*.models.*.disabled: {types: [boolean]}
    providers.*.models.*.family: {types: [string]}
    providers.*.models.*.headers.*: {types: [string]}
    providers.*.models.*.limit.context: {types: [integer]}
    providers.*.models.*.limit.input: {types: [integer]}
    providers.*.models.*.limit.output: {types: [integer]}
    providers.*.models.*.modelID: {types: [string]}
    providers.*.models.*.name: {types: [string]}
    providers.*.models.*.package: {types: [string]}
    providers.*.models.*.releaseDate: {types: [string]}
    providers.*.models.*.settings.*: {types: [any, 'null']}
    providers.*.models.*.settings.cache.ttl: {types: [string]}
    providers.*.models.*.settings.compaction.type: {values: [summary, native]}
    providers.*.models.*.settings.encoding: {values: [zstd, gzip, none]}
    providers.*.models.*.type: {values: [chat, decision, image], types: [string]}
    providers.*.models.*.variants.[].body: {types: [object]}
    providers.*.models.*.variants.[].headers.*: {types: [string]}
    providers.*.models.*.variants.[].id: {types: [string]}
    providers.*.models.*.variants.[].settings.*: {types: [any, 'null']}
    providers.*.models.*.variants.[].settings.compaction.type: {values: [summary, native]}
    providers.*.models.*.variants.[].settings.encoding: {values: [zstd, gzip, none]}
    providers.*.name: {types: [string]}
    providers.*.package: {types: [string]}
    providers.*.settings.*: {types: [any, 'null']}
    providers.*.settings.cache.ttl: {types: [string]}
    providers.*.settings.chunkTimeout: {types: [number], values: [false]}
    providers.*.settings.compaction.type: {values: [summary, native]}
    providers.*.settings.encoding: {values: [zstd, gzip, none]}
    providers.*.settings.headerTimeout: {types: [number], values: [false]}
    providers.*.settings.timeout: {types: [number], values: [false]}
    providers.*.settings.transport: {values: [http, websocket]}
    references.*: {types: [string]}
    references.*.branch: {types: [string]}
    references.*.description: {types: [string]}
    references.*.hidden: {types: [boolean]}
    references.*.path: {types: [string]}
    references.*.repository: {types: [string]}
    share: {values: [manual, auto, disabled]}
    shell: {types: [string]}
    skills.[]: {types: [string]}
    snapshots: {types: [boolean]}
    timezone: {types: [string]}
    tool_output.max_bytes: {types: [integer]}
    tool_output.max_lines: {types: [integer]}
    update: {values: [disable, notify, auto]}
    username: {types: [string]}
    warming: {types: [boolean]}
    warming.duration: {types: [string]}
    warming.interval: {types: [string]}
    warming.prompt: {types: [string]}
    watcher.ignore.[]: {types: [string]}
    websearch: {values: [false]}
    websearch.provider: {values: [random], types: [string]}
    worktree.directory: {types: [string]}
  built_in_plugins: [opencode.agent, opencode.browser, opencode.command, opencode.config.agent, opencode.config.command, opencode.config.compaction, opencode.config.compatibility, opencode.config.formatter,
    opencode.config.image, opencode.config.instruction, opencode.config.location-watcher, opencode.config.mcp, opencode.config.policy, opencode.config.provider, opencode.config.reference, opencode.config.shell,
    opencode.config.skill, opencode.config.snapshot, opencode.config.tool-output, opencode.config.websearch, opencode.config.worktree, opencode.goal, opencode.mcp.codemode.defaults, opencode.models.dev,
    opencode.plan, opencode.prompt.anthropic, opencode.prompt.arcee, opencode.prompt.identity, opencode.prompt.kimi, opencode.prompt.meta, opencode.prompt.openai, opencode.prompt.verbosity, opencode.provider.amazon.bedrock,
    opencode.provider.azure, opencode.provider.cerebras, opencode.provider.chatgpt, opencode.provider.claude-agent, opencode.provider.cloudflare.ai.gateway, opencode.provider.cloudflare.workers.ai, opencode.provider.databricks,
    opencode.provider.digitalocean, opencode.provider.dynamic, opencode.provider.github.copilot, opencode.provider.gitlab, opencode.provider.google.vertex, opencode.provider.kilo, opencode.provider.llmgateway,
    opencode.provider.lmstudio, opencode.provider.modal, opencode.provider.neon, opencode.provider.nvidia, opencode.provider.ollama, opencode.provider.openai, opencode.provider.openai-context-caps, opencode.provider.opencode,
    opencode.provider.openrouter, opencode.provider.poe, opencode.provider.prompt-cache-key, opencode.provider.sap.ai.core, opencode.provider.snowflake.cortex, opencode.provider.vllm, opencode.provider.xai,
    opencode.provider.zenmux, opencode.skill, opencode.tool.artifact, opencode.tool.edit, opencode.tool.glob, opencode.tool.grep, opencode.tool.image-generate, opencode.tool.input.repair, opencode.tool.patch,
    opencode.tool.question, opencode.tool.read, opencode.tool.schedule, opencode.tool.shell, opencode.tool.skill, opencode.tool.subagent, opencode.tool.todo, opencode.tool.webfetch, opencode.tool.websearch,
    opencode.tool.write, opencode.tools, opencode.tools.mcp-resources, opencode.vcs.git, opencode.vcs.hg, opencode.warming, opencode.websearch.exa, opencode.websearch.firecrawl, opencode.websearch.parallel,
    opencode.websearch.tavily, opencode.websearch.tinyfish, opencode.wellknown]
